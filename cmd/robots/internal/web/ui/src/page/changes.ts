// What the edits block and open, against the file as it was loaded.
import { byId, fill, h } from "../dom";
import { call, type Change } from "./api";
import { lineLink } from "./editor";
import { watchPanel } from "./notice";
import { state } from "./state";
import { agentName, readable, t } from "./text";
import { showURL, verdict } from "./verdicts";

/** What one pair of an old and a new line does to some robots. `url` is an example. */
type Effect = Change & { agents: string[]; urls: string[] };

const atMost = { effects: 200, agents: 6, urls: 3 };

export function startChanges(): void {
  watchPanel(byId("changes"), ["text", "base", "urls", "tab", "setup"], async ({ text, base, urls, tab, lang }) => {
    const old = base.base64 ? { old_base64: base.base64 } : { old: base.text };
    const { changes, undecided, omitted } = await call("diff", { ...old, new: text, urls, examples: true, lang });
    const effects = effectsOf(changes, new Set(urls));
    const partial = undecided.length > 0 || omitted > 0;
    byId("change-count").textContent = partial ? `${effects.length}+` : String(effects.length || "");
    if (tab !== "changes") return;
    const same = !effects.length && !partial;
    fill(
      byId("changes"),
      same ? unchanged(text === base.text ? "unedited" : "same") : h("p", { class: "lead" }, t("changes.lead")),
      undecided.length > 0 && h("p", { class: "failure" }, t("changes.undecided", { agents: some(undecided.map(agentName), atMost.agents) })),
      ...[false, true].map((allowed) => section(allowed, effects.filter((effect) => effect.allowed === allowed))),
      (omitted > 0 || effects.length > atMost.effects) && h("p", { class: "lead" }, t("changes.more")),
    );
  });
}

function effectsOf(changes: Change[], given: Set<string>): Effect[] {
  const lines = ({ allowed, old_line, new_line }: Change) => [allowed, old_line, new_line].join();
  const byURL = Map.groupBy(changes, (change) => `${lines(change)} ${change.url}`);
  const shared = [...byURL.values()].map((alike) => ({ ...alike[0]!, agents: alike.map(({ agent }) => agent) }));
  const byRobots = Map.groupBy(shared, (change) => `${lines(change)} ${change.agents}`);
  return [...byRobots.values()].map((alike) => ({ ...alike[0]!, urls: alike.map(({ url }) => url).filter((url) => given.has(url)) }));
}

function unchanged(kind: string): HTMLElement {
  const { name } = state.base;
  return h("div", { class: "empty" }, h("span", { class: "icon equal" }), h("h2", {}, t(`changes.${kind}`)), h("p", {}, t(`changes.${kind}.help`, { name })));
}

function section(allowed: boolean, effects: Effect[]): HTMLElement | false {
  const kind = allowed ? "opened" : "closed";
  const title = h("h2", {}, t(`changes.${kind}`), h("span", { class: "badge" }, String(effects.length)));
  return effects.length > 0 && h("section", { id: kind }, title, h("ul", { class: "cards" }, ...effects.slice(0, atMost.effects).map(item)));
}

function item({ url, urls, agents, allowed, was_allowed, old_line, new_line }: Effect): HTMLElement {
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
    h("span", { class: "agents", title: names.join(", ") }, some(names, atMost.agents)),
    urls.length > 0 && h("span", { class: "yours" }, h("strong", {}, t("changes.yours", { count: urls.length })), ` ${some(urls.map(readable), atMost.urls)}`),
  );
}

function some(all: string[], limit: number): string {
  const names = all.slice(0, limit).join(", ");
  return all.length > limit ? t("changes.others", { names, count: all.length - limit }) : names;
}
