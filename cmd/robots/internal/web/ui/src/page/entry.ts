// The ways in which URLs and robots get into the table.
import { byId, fill, h } from "../dom";
import { call } from "./api";
import { attempt, dismiss, notify } from "./notice";
import { state, update, watch } from "./state";
import { t } from "./text";

export function startEntry(): void {
  const box = byId<HTMLTextAreaElement>("new-urls");
  onSubmit("url-form", async () => {
    const typed = box.value;
    if (!typed.trim()) return;
    await addURLs({ text: typed });
    if (box.value === typed) box.value = "";
  });
  box.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
    event.preventDefault();
    box.form?.requestSubmit();
  });
  box.addEventListener("input", (event) => {
    if ((event as InputEvent).inputType === "insertFromPaste" && box.value.trim().includes("\n")) box.form?.requestSubmit();
  });

  const sitemap = byId<HTMLInputElement>("sitemap");
  const toggle = byId("sitemap-toggle");
  const offerSitemap = (open: boolean) => {
    toggle.ariaExpanded = String(open);
    byId("sitemap-form").hidden = !open;
    (open ? sitemap : toggle).focus();
  };
  toggle.addEventListener("click", () => {
    offerSitemap(toggle.ariaExpanded !== "true");
    void attempt(toggle, async () => {
      const { sitemaps } = await call("overview", { text: state.text });
      fill(byId("sitemaps"), ...sitemaps.slice(0, 50).map((value) => h("option", { value })));
      if (sitemap.value === sitemap.defaultValue) sitemap.value = sitemap.defaultValue = sitemaps[0] ?? "";
    });
  });
  onSubmit("sitemap-form", async () => {
    await addURLs({ sitemap: sitemap.value });
    offerSitemap(false);
  });

  byId("clear-urls").addEventListener("click", () => {
    const { urls } = state;
    update({ urls: [] });
    notify({ lines: [t("urls.cleared", { count: urls.length })], undo: () => update({ urls }) });
  });

  const robot = byId<HTMLInputElement>("new-agent");
  onSubmit("agent-form", async () => {
    // The server reads the name: it may be a purpose, or a whole User-Agent header.
    const { results } = await call("check", { text: "", urls: ["/"], agents: [...state.agents, robot.value], lang: state.lang });
    update({ agents: [...new Set(results.map(({ agent }) => agent))] });
    robot.value = "";
  });
  robot.addEventListener("input", (event) => {
    const picked = !(event instanceof InputEvent) || event.inputType === "insertReplacementText";
    if (picked) robot.form?.requestSubmit();
  });
  watch(["setup"], ({ setup }) => {
    fill(byId("agents"), ...setup.robots.map(({ agent, operator }) => h("option", { value: agent }, operator)));
  });
}

export function onSubmit(id: string, action: () => Promise<void>): void {
  const form = byId(id);
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    void attempt(form, action);
  });
}

async function addURLs(source: { text: string } | { sitemap: string }): Promise<void> {
  const { urls, notes } = await call("urls", { ...source, lang: state.lang });
  const added = new Set(urls);
  const kept = state.urls.filter((url) => !added.has(url));
  const fitting = [...added].slice(0, state.setup.max_urls - kept.length);
  const full = t("urls.full", { count: state.setup.max_urls });
  if (fitting.length < added.size && !notes.includes(full)) notes.push(full);
  const [url] = fitting;
  update({ urls: [...fitting, ...kept], chosen: url ? { url, agent: state.chosen?.agent ?? state.agents[0] ?? "*" } : state.chosen });
  byId("verdicts").scrollTop = 0;
  if (notes.length) notify({ lines: notes, kind: "warning" });
  else if (fitting.length > 1) notify({ lines: [t("urls.added", { count: fitting.length })] });
  else dismiss();
}
