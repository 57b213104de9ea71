// Which robots of the catalogue the file lets in.
import { byId, fill, h } from "../dom";
import { type Access, call, type Robot } from "./api";
import { watchPanel } from "./notice";
import { fileOf } from "./state";
import { t } from "./text";
import { showURL } from "./verdicts";

const levels: Access[] = ["none", "part", "all"];
const signs = { none: "blocked", part: "part", all: "allowed" };

export function startOverview(): void {
  const open = new Set<string>(["ai-training"]);
  let shown = "";
  watchPanel(byId("overview"), ["text", "base", "tab", "setup"], async (now) => {
    const { tab, setup, lang } = now;
    if (tab !== "robots") return;
    const { access } = await call("overview", { ...fileOf(now), lang });
    if (shown === (shown = lang + JSON.stringify(access))) return;
    const card = (purpose: string) => {
      const robots = setup.robots.filter(({ purposes }) => purposes.includes(purpose));
      const groups = levels
        .map((level) => ({ level, robots: robots.filter(({ agent }) => access[agent] === level) }))
        .filter(({ robots }) => robots.length > 0);
      const toggle = (event: Event) => open[(event.target as HTMLDetailsElement).open ? "add" : "delete"](purpose);
      return h("details", { "data-purpose": purpose, open: open.has(purpose), toggle }, summary(purpose, groups), ...groups.map(chips));
    };
    fill(byId("overview"), h("p", { class: "lead" }, t("overview.lead")), h("div", { class: "cards" }, ...setup.purposes.map(card)), h("p", { class: "lead" }, t("overview.legend")));
  });
}

type Group = { level: Access; robots: Robot[] };

function summary(purpose: string, groups: Group[]): HTMLElement {
  const bar = ({ level, robots }: Group) => {
    const part = h("span", { class: signs[level] });
    part.style.flexGrow = String(robots.length);
    return part;
  };
  const count = ({ level, robots }: Group) => h("span", { class: `verdict ${signs[level]}` }, t(`access.${level}.count`, { count: robots.length }));
  return h(
    "summary",
    {},
    h("span", { class: "icon chevron" }),
    h("strong", {}, t(`purpose.${purpose}`)),
    h("span", { class: "counts" }, ...groups.map(count)),
    h("span", { class: "bar" }, ...groups.map(bar)),
  );
}

function chips({ level, robots }: Group): HTMLElement {
  const chip = ({ agent, operator, may_ignore }: Robot) =>
    h(
      "button",
      { class: `chip verdict ${signs[level]}`, title: may_ignore ? t("overview.may-ignore", { operator }) : operator, click: () => showURL("/", agent) },
      may_ignore ? `${agent} †` : agent,
    );
  return h("div", { class: "chips", "data-access": level }, h("h3", {}, t(`access.${level}`)), ...robots.map(chip));
}
