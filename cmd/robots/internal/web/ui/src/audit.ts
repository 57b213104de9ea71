// The audit report's tree of the site and table of URLs. Both draw only what is
// on show, so that a report of 100,000 URLs stays quick.
import { byId, fill, h } from "./dom";

/** A URL as cmd/robots/internal/audit/html_data.go writes it. */
type Row = [path: string, title: string, status: number, states: string, notes: number[], inSitemap: boolean, problems: number[] | null];

interface Data {
  robots: string[];
  states: { label: string; tone: string }[];
  problems: { label: string; tone: string; id: string }[];
  notes: string[];
  rows: Row[];
  text: Record<string, string>;
}

interface Folder {
  name: string;
  path: string;
  rows: Row[];
}

const data: Data = JSON.parse(byId("data").textContent ?? "");
const pageSize = 25;
const number = new Intl.NumberFormat(document.documentElement.lang).format;
const text = (key: string) => data.text[key] ?? key;
const view = { robot: 0, state: -1, flagged: false, query: "", folder: "", page: 0 };

const stateOf = (row: Row) => Number(row[3][view.robot]);

function countStates(rows: Row[]): number[] {
  const counts = data.states.map(() => 0);
  for (const row of rows) counts[stateOf(row)]!++;
  return counts;
}

function badge(state: number): HTMLElement {
  const { label, tone } = data.states[state]!;
  return h("span", { class: `badge ${tone}` }, label);
}

function choice(label: string, chosen: boolean, choose: () => void, tone = ""): HTMLElement {
  return h("button", { type: "button", class: `choice ${tone}`, "aria-pressed": String(chosen), click: choose }, label);
}

/** Redraws a group of choices, and keeps the keyboard's place in it. */
function fillChoices(group: HTMLElement, choices: HTMLElement[]): void {
  const focused = [...group.children].find((old) => old === document.activeElement);
  fill(group, ...choices);
  if (!focused) return;
  const alike = choices.filter((fresh) => fresh.className === focused.className);
  (alike.find((fresh) => fresh.ariaPressed === "true") ?? alike[0] ?? choices[0])?.focus();
}

const robotGroups = [0, 1].map(() => h("div", { class: "choices robots", role: "group", "aria-label": text("robot") }));

function drawRobots(): void {
  const choose = (robot: number) => () => {
    Object.assign(view, { robot, page: 0 });
    draw();
  };
  for (const group of robotGroups) {
    fillChoices(group, data.robots.map((name, robot) => choice(name, robot === view.robot, choose(robot))));
  }
}

const tree = h("div", { class: "panel tree" });
const openFolders = new Set(["/"]);

/** Splits a folder into its subfolders, largest first, and its own pages. */
function contents(folder: Folder): (Folder | Row)[] {
  const groups = new Map<string, Row[]>();
  const pages: Row[] = [];
  for (const row of folder.rows) {
    const name = /^[^/?]*[/?]/.exec(row[0].slice(folder.path.length))?.[0];
    if (!name || folder.path.endsWith("?")) pages.push(row);
    else if (groups.has(name)) groups.get(name)!.push(row);
    else groups.set(name, [row]);
  }
  const folders: Folder[] = [];
  for (const [name, rows] of groups) {
    if (rows.length === 1) pages.push(rows[0]!);
    else folders.push({ name, path: folder.path + name, rows });
  }
  return [...folders.sort((a, b) => b.rows.length - a.rows.length), ...pages];
}

function bar(rows: Row[]): HTMLElement {
  const shares = countStates(rows).map((count, state) => {
    const { label, tone } = data.states[state]!;
    const share = h("i", { class: tone, title: `${label}: ${number(count)}` });
    share.style.flexGrow = String(count);
    return count > 0 && share;
  });
  return h("span", { class: "shares" }, ...shares);
}

function leaf(row: Row, parent: Folder): HTMLElement {
  const name = row[0].slice(parent.path.length) || row[0];
  return h("div", { class: `node ${data.states[stateOf(row)]!.tone}` }, h("span", { class: "code" }, name), badge(stateOf(row)));
}

function branch(folder: Folder): HTMLElement {
  const children = h("div", { class: "children" });
  const details = h("details", { open: openFolders.has(folder.path) },
    h("summary", { class: "node" },
      h("span", { class: "code" }, folder.name),
      h("span", { class: "count" }, number(folder.rows.length)),
      bar(folder.rows)),
    children);
  const showAll = () => {
    Object.assign(view, { folder: folder.path, state: -1, flagged: false, query: (search.value = ""), page: 0 });
    drawTable();
    byId("urls").scrollIntoView();
  };
  const expand = () => {
    if (!details.open) return void openFolders.delete(folder.path);
    openFolders.add(folder.path);
    if (children.hasChildNodes()) return;
    const items = contents(folder);
    const [first] = items;
    if (items.length === 1 && first && !Array.isArray(first)) openFolders.add(first.path); // there is nothing else to choose
    fill(children,
      ...items.slice(0, pageSize).map((item) => (Array.isArray(item) ? leaf(item, folder) : branch(item))),
      items.length > pageSize && h("button", { type: "button", class: "more", click: showAll }, `${text("show-all")} (${number(folder.rows.length)})`));
  };
  details.addEventListener("toggle", expand);
  expand();
  return details;
}

const search = h("input", {
  type: "search",
  placeholder: text("search"),
  "aria-label": text("search"),
  input: () => {
    Object.assign(view, { query: search.value.trim().toLowerCase(), page: 0 });
    drawTable();
  },
});
const stateGroup = h("div", { class: "choices states", role: "group", "aria-label": text("state") });
const body = h("tbody");
const range = h("span", { class: "range", "aria-live": "polite" });
const previous = h("button", { type: "button", class: "choice previous", click: () => turn(-1) }, text("previous"));
const next = h("button", { type: "button", class: "choice next", click: () => turn(1) }, text("next"));
let haystacks: string[] | undefined;

function turn(pages: number): void {
  view.page += pages;
  drawTable();
}

/** Lets a whole URL, pasted from a browser, find its row. */
function asPath(query: string): string {
  const path = query.replace(/^https?:\/\/[^/]*/, "");
  try {
    return decodeURI(path).toLowerCase();
  } catch {
    return path;
  }
}

function matching(): Row[] {
  if (!view.query) return data.rows.filter((row) => row[0].startsWith(view.folder));
  const all = (haystacks ??= data.rows.map((row) => `${row[0]}\n${row[1]}`.toLowerCase()));
  const path = asPath(view.query);
  return data.rows.filter((row, i) => row[0].startsWith(view.folder) && (all[i]!.includes(path) || all[i]!.includes(view.query)));
}

function problemLink(problem: number): HTMLElement {
  const { label, tone, id } = data.problems[problem]!;
  return h("a", { class: `problem ${tone}`, href: `#${id}` }, label);
}

function tableRow(row: Row): HTMLElement {
  const [path, title, status, , notes, inSitemap, problems] = row;
  const details = [data.notes[notes[view.robot] ?? notes[0]!], inSitemap && text("in-sitemap")];
  return h("tr", {},
    h("td", {}, h("span", { class: "code" }, path), h("small", {}, title)),
    h("td", {}, badge(stateOf(row))),
    h("td", { class: "numeric" }, status ? String(status) : ""),
    h("td", { class: "why" }, ...(problems ?? []).map(problemLink), details.filter(Boolean).join(" · ")));
}

function drawTable(): void {
  const matches = matching();
  const flagged = matches.filter((row) => row[6]);
  const found = view.flagged ? flagged : matches;
  const change = (part: Partial<typeof view>) => () => {
    Object.assign(view, part, { page: 0 });
    drawTable();
  };
  fillChoices(stateGroup, [
    choice(`${text("all")} ${number(found.length)}`, view.state < 0, change({ state: -1 })),
    ...countStates(found).flatMap((count, state) => {
      const { label, tone } = data.states[state]!;
      return count > 0 || state === view.state ? choice(`${label} ${number(count)}`, state === view.state, change({ state }), `dotted ${tone}`) : [];
    }),
    ...(flagged.length || view.flagged ? [choice(`${text("flagged")} ${number(flagged.length)}`, view.flagged, change({ flagged: !view.flagged }), "flagged")] : []),
    ...(view.folder ? [choice(`${view.folder} ×`, true, change({ folder: "" }))] : []),
  ]);

  const rows = view.state < 0 ? found : found.filter((row) => stateOf(row) === view.state);
  const first = view.page * pageSize;
  const shown = rows.slice(first, first + pageSize);
  fill(body, ...shown.map(tableRow));
  range.textContent = rows.length ? `${number(first + 1)}–${number(first + shown.length)} ${text("of")} ${number(rows.length)}` : text("none");
  previous.disabled = first === 0;
  next.disabled = first + pageSize >= rows.length;
}

function draw(): void {
  drawRobots();
  fill(tree, branch({ name: "/", path: "/", rows: data.rows }));
  drawTable();
}

const headings = ["url", "state", "status", "why"].map((key) => h("th", { scope: "col", class: key === "status" && "numeric" }, text(key)));
fill(byId("site-tree"), robotGroups[0], tree);
fill(byId("url-table"),
  h("div", { class: "toolbar" }, robotGroups[1], search),
  stateGroup,
  h("div", { class: "table" }, h("table", {}, h("thead", {}, h("tr", {}, ...headings)), body)),
  h("div", { class: "pager" }, range, previous, next));
draw();
