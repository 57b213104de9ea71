// Where the text comes from, and where it goes.
import { byId, h } from "../dom";
import { call, type Loaded } from "./api";
import { onSubmit } from "./entry";
import { attempt, notify } from "./notice";
import { currentDraft, type Draft, state, update, watch } from "./state";
import { recall, remember } from "./storage";
import { t } from "./text";

/** Each FILE has a draft of its own. */
const draftKey = () => `draft.${state.setup.draft_id}`;

/** Returns what the page opens on: unsaved edits, or else the FILE as it now is, or else the example. */
export function firstDraft(): Draft {
  const { file } = state.setup;
  const saved = recall<Draft>(draftKey());
  if (!file) return saved ?? example();
  if (file.notes.length) notify({ lines: file.notes, kind: "warning" });
  const fresh = { urls: ["/"], agents: state.setup.main_agents, ...saved, ...opened(file) };
  if (!saved || saved.text === saved.base.text || saved.text === file.text) return fresh;
  notify({ lines: [t("file.restored", { name: file.name })], undo: () => replace(opened(file), []) });
  return saved.base.name === file.name ? { ...fresh, text: saved.text } : saved;
}

export function example(): Draft {
  const text = t("example.text");
  return { text, base: { name: t("example.name"), text }, urls: t("example.urls").split(" "), agents: state.setup.main_agents };
}

export function showsExampleURLs(): boolean {
  return state.urls.join(" ") === t("example.urls");
}

function opened({ name, text, base64 }: Loaded): Pick<Draft, "text" | "base"> {
  return { text, base: { name, text, base64 } };
}

/** Puts another file in the editor, with a way back. */
function replace(next: Partial<Draft>, notes: string[]): void {
  const previous = currentDraft();
  update(next);
  const lines = [t("file.loaded", { name: state.base.name }), ...notes];
  notify({ lines, kind: notes.length ? "warning" : "done", undo: () => update(previous) });
}

async function load(source: object): Promise<void> {
  const loaded = await call("load", { ...source, lang: state.lang });
  replace({ ...opened(loaded), urls: showsExampleURLs() ? ["/"] : state.urls }, loaded.notes);
}

async function open(file: File): Promise<void> {
  const reader = new FileReader();
  await new Promise((resolve, reject) => {
    reader.onload = resolve;
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(file);
  });
  await load({ name: file.name, base64: String(reader.result).split(",")[1] ?? "" });
}

export function startFile(): void {
  const on = (id: string, action: () => void | Promise<void>) =>
    byId(id).addEventListener("click", () => attempt(byId(id), async () => action()));
  const picker = byId<HTMLInputElement>("picker");

  onSubmit("site-form", () => load({ url: byId<HTMLInputElement>("site").value }));
  on("open", () => picker.click());
  picker.addEventListener("change", async () => {
    const file = picker.files?.[0];
    if (file) await attempt(byId("open"), () => open(file));
    picker.value = "";
  });
  on("example", () => replace(example(), []));
  on("revert", () => replace({ text: state.base.text }, []));
  on("copy", async () => {
    // Over plain HTTP, browsers offer the clipboard to loopback pages alone.
    if (!navigator.clipboard) throw new Error(t("file.no-clipboard"));
    await navigator.clipboard.writeText(state.text);
    notify({ lines: [t("file.copied")] });
  });
  on("download", () => {
    const href = URL.createObjectURL(new Blob([state.text], { type: "text/plain" }));
    h("a", { href, download: "robots.txt" }).click();
    URL.revokeObjectURL(href);
  });

  watch(["text", "base"], ({ text, base }) => {
    byId("file-name").textContent = byId("file-name").title = base.name;
    byId("edited").hidden = byId("revert").hidden = text === base.text;
  });
  let kept = true;
  watch(["text", "base", "urls", "agents"], () => {
    const wasKept = kept;
    kept = remember(draftKey(), currentDraft());
    if (wasKept && !kept) notify({ lines: [t("file.not-kept")], kind: "warning" });
  });
}
