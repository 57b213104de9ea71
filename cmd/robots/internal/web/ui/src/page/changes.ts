// What the edits block and open, against the file as it was loaded.
import { byId, fill, h } from "../dom";
import { call, type Effect } from "./api";
import { lineLink } from "./editor";
import { watchPanel } from "./notice";
import { state } from "./state";
import { agentName, readable, t } from "./text";
import { showURL, verdict } from "./verdicts";

const namesAtMost = 6;

export function startChanges(): void {
  watchPanel(byId("changes"), ["text", "base", "urls", "tab", "setup"], async ({ text, base, urls, tab, lang }) => {
    const old = base.base64 ? { old_base64: base.base64 } : { old: base.text };
    const { effects, undecided, omitted } = await call("changes", { ...old, new: text, urls, lang });
    const partial = undecided.length > 0 || omitted > 0;
    byId("change-count").textContent = partial ? `${effects.length}+` : String(effects.length || "");
    if (tab !== "changes") return;
    const same = !effects.length && !partial;
    fill(
      byId("changes"),
      same ? unchanged(text === base.text ? "unedited" : "same") : h("p", { class: "lead" }, t("changes.lead")),
      undecided.length > 0 && h("p", { class: "failure" }, t("changes.undecided", { agents: some(undecided.map(agentName), undecided.length) })),
      ...[false, true].map((allowed) => section(allowed, effects.filter((effect) => effect.allowed === allowed))),
      omitted > 0 && h("p", { class: "lead" }, t("changes.more")),
    );
  });
}

function unchanged(kind: string): HTMLElement {
  const { name } = state.base;
  return h("div", { class: "empty" }, h("span", { class: "icon equal" }), h("h2", {}, t(`changes.${kind}`)), h("p", {}, t(`changes.${kind}.help`, { name })));
}

function section(allowed: boolean, effects: Effect[]): HTMLElement | false {
  const kind = allowed ? "opened" : "closed";
  const title = h("h2", {}, t(`changes.${kind}`), h("span", { class: "badge" }, String(effects.length)));
  return effects.length > 0 && h("section", { id: kind }, title, h("ul", { class: "cards" }, ...effects.map(item)));
}

function item({ url, urls, url_count, agents, agent_count, allowed, was_allowed, old_line, new_line }: Effect): HTMLElement {
  const grounds = (line: number) => h("span", {}, line > 0 ? t("line", { line }) : t("changes.no-rule"));
  const names = [...agents.filter((agent) => agent !== "*"), ...agents.filter((agent) => agent === "*")].map(agentName);
  return h(
    "li",
    { class: "change" },
    h("button", { class: "link url", title: url, click: () => showURL(url, agents[0]) }, readable(url)),
    h(
      "span",
      { class: "shift" },
      verdict(was_allowed),
      grounds(old_line),
      h("span", { class: "icon arrow", role: "img", "aria-label": t("changes.now") }),
      verdict(allowed),
      new_line > 0 ? lineLink(new_line) : grounds(0),
    ),
    h("span", { class: "agents", title: names.join(", ") }, some(names, agent_count)),
    urls.length > 0 && h("span", { class: "yours" }, h("strong", {}, t("changes.yours", { count: url_count })), ` ${some(urls.map(readable), url_count)}`),
  );
}

/** Joins the first of so many items, and counts the rest. */
function some(items: string[], total: number): string {
  const shown = items.slice(0, namesAtMost);
  const names = shown.join(", ");
  return total > shown.length ? t("changes.others", { names, count: total - shown.length }) : names;
}
