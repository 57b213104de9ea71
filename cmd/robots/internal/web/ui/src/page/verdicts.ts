// The table of URLs against robots.
import { byId, fill, h } from "../dom";
import { call, type Result } from "./api";
import { watchPanel } from "./notice";
import { fileOf, state, update, watch } from "./state";
import { agentName, readable, t } from "./text";

interface Row {
  url: string;
  results: Result[];
  /** The verdicts of the search engines alone. A file that shuts out AI robots would mark every row otherwise. */
  inSearch: Set<boolean>;
}

const filters = {
  all: () => true,
  blocked: (row: Row) => row.inSearch.has(false),
  disputed: (row: Row) => row.inSearch.size > 1,
};
/** Rows come as the table is scrolled, since each one slows a keystroke. */
const rowsAtOnce = 40;

let rows: Row[] = [];
let agents: string[] = [];
let filter: keyof typeof filters = "all";
let limit = rowsAtOnce;

/** What each element now shows. A keystroke changes few cells, and only those are drawn again. */
const drawn = new WeakMap<Element, string>();

function draw(element: Element, key: unknown[], paint: () => void): void {
  const wanted = `${state.lang} ${key.join("\n")}`;
  if (drawn.get(element) === wanted) return;
  drawn.set(element, wanted);
  paint();
}

export function startVerdicts(): void {
  watchPanel(byId("verdicts"), ["text", "base", "urls", "agents", "setup"], async (now) => {
    const { urls } = now;
    const { results } = urls.length ? await call("check", { ...fileOf(now), urls, agents: now.agents }) : { results: [] };
    const width = results.length / urls.length;
    agents = results.slice(0, width).map(({ agent }) => agent);
    const engines = agents.map((name) => state.setup.robots.some(({ agent, purposes }) => agent === name && purposes.includes("search")));
    rows = urls.map((url, i) => {
      const row = results.slice(i * width, (i + 1) * width);
      return { url, results: row, inSearch: new Set(row.filter((_, j) => engines[j]).map(({ allowed }) => allowed)) };
    });
    render();
    chooseIfNeeded();
  });
  watch(["chosen"], render);
  byId("table").addEventListener("keydown", move);
  const showMore = () => ((limit += rowsAtOnce), render());
  byId("more-rows").addEventListener("click", showMore);
  const nearEnd = { root: byId("verdicts"), rootMargin: "300px" };
  new IntersectionObserver((entries) => entries.at(-1)?.isIntersecting && showMore(), nearEnd).observe(byId("more-rows"));
  for (const name of Object.keys(filters) as (typeof filter)[]) {
    byId(`filter-${name}`).addEventListener("click", () => ((filter = name), render()));
  }
}

/** Brings a URL, and a robot if one is given, into the table, and chooses their cell. */
export function showURL(url: string, agent = state.chosen?.agent ?? state.agents[0] ?? "*"): void {
  filter = "all";
  const place = state.urls.indexOf(url);
  update({
    tab: "urls",
    urls: place >= 0 && place < limit ? state.urls : [url, ...state.urls.filter((other) => other !== url)],
    agents: state.agents.includes(agent) ? state.agents : [...state.agents, agent],
    chosen: { url, agent },
  });
  byId("tab-urls").focus();
}

/** Sees that a cell is chosen: the first of the most telling row. */
function chooseIfNeeded(): void {
  const { chosen } = state;
  if (chosen && state.urls.includes(chosen.url) && [...agents, ...state.agents].includes(chosen.agent)) return;
  const first = (rows.slice(0, limit).find(filters.disputed) ?? rows[0])?.results[0];
  update({ chosen: first && { url: first.url, agent: first.agent } });
}

function render(): void {
  for (const [name, test] of Object.entries(filters)) {
    const button = byId(`filter-${name}`);
    button.ariaPressed = String(name === filter);
    button.lastElementChild!.textContent = String(rows.filter(test).length);
  }
  const passing = rows.filter(filters[filter]);
  const shown = passing.slice(0, limit);
  byId("table").hidden = shown.length === 0;
  byId("no-rows").hidden = shown.length > 0;
  byId("no-rows").textContent = t(`urls.none.${rows.length ? filter : "all"}`);
  byId("more-rows").hidden = passing.length <= limit;
  byId("table").style.setProperty("--agents", String(agents.length));
  const lastLine = Math.max(state.text.split("\n").length, 10);
  byId("table").style.setProperty("--digits", String(String(lastLine).length));
  draw(byId("head"), agents, renderHead);

  const body = byId<HTMLTableSectionElement>("rows");
  const origins = new Set(rows.map(({ url }) => /^https?:\/\/[^/]+(?=\/)/.exec(url)?.[0]).filter(Boolean));
  const [origin = ""] = origins.size === 1 ? origins : [];
  while (body.rows.length > shown.length) body.deleteRow(-1);
  shown.forEach((row, i) => renderRow(body.rows[i] ?? body.appendChild(h("tr", { role: "row" })), row, origin));
  body.querySelector('[tabindex="0"]')?.setAttribute("tabindex", "-1");
  (body.querySelector('[aria-selected="true"]') ?? body.querySelector("td"))?.setAttribute("tabindex", "0");
}

function renderHead(): void {
  const column = (agent: string) => {
    const click = () => update({ agents: agents.filter((other) => other !== agent) });
    const remove = agents.length > 1 && removeButton(agentName(agent), click, 0);
    return h("th", { role: "columnheader", title: agentName(agent) }, h("span", {}, agentName(agent)), remove);
  };
  fill(byId("head"), h("th", { role: "columnheader" }, t("urls.column")), ...agents.map(column));
}

function renderRow(tr: HTMLTableRowElement, row: Row, origin: string): void {
  const { url, results } = row;
  draw(tr, [url, origin, ...agents], () => {
    const cell = (agent: string) => h("td", { role: "gridcell", tabindex: -1, "data-agent": agent, focus: () => update({ chosen: { url, agent } }) });
    const name = readable(url.startsWith(`${origin}/`) ? url.slice(origin.length) : url);
    const flag = h("span", { class: "icon split", role: "img", "aria-label": t("urls.disputed"), title: t("urls.disputed") });
    tr.dataset.url = url;
    fill(tr, h("th", { role: "rowheader" }, h("span", { class: "url", title: url }, name), flag, removeButton(name, () => removeURL(url), -1)), ...agents.map(cell));
  });
  tr.classList.toggle("disputed", filters.disputed(row));
  results.forEach(({ agent, allowed, line }, i) => {
    const td = tr.cells[i + 1]!;
    const chosen = state.chosen?.url === url && state.chosen.agent === agent;
    draw(td, [allowed, line, chosen], () => {
      td.ariaSelected = String(chosen);
      fill(td, verdict(allowed), line > 0 && h("small", { title: t("line", { line }) }, `:${line}`));
    });
  });
}

/** Returns a verdict as a sign and a word. */
export function verdict(allowed: boolean): HTMLElement {
  const kind = allowed ? "allowed" : "blocked";
  return h("span", { class: `verdict ${kind}` }, h("span", {}, t(`verdict.${kind}`)));
}

function removeButton(name: string, click: () => void, tabindex: number): HTMLElement {
  return h("button", { class: "remove", tabindex, "aria-label": t("remove", { name }), click });
}

function removeURL(url: string): void {
  update({ urls: state.urls.filter((other) => other !== url) });
  byId("new-urls").focus({ preventScroll: true });
}

/** The keys of the WAI-ARIA grid pattern, and Delete. */
function move(event: KeyboardEvent): void {
  const cell = event.target;
  if (!(cell instanceof HTMLTableCellElement)) return;
  const row = cell.parentElement as HTMLTableRowElement;
  const under = (other: Element | null) => other?.children[cell.cellIndex];
  const targets: Record<string, Element | null | undefined> = {
    ArrowLeft: cell.previousElementSibling,
    ArrowRight: cell.nextElementSibling,
    ArrowUp: under(row.previousElementSibling),
    ArrowDown: under(row.nextElementSibling),
    Home: row.cells[1],
    End: row.lastElementChild,
  };
  if (event.key === "Delete") removeURL(row.dataset.url ?? "");
  if (!(event.key in targets)) return;
  event.preventDefault();
  (targets[event.key] as HTMLElement | null)?.focus();
}
