// The findings of lint: in the editor, and in a list under it.
import { isolateHistory } from "@codemirror/commands";
import { type Diagnostic, setDiagnostics } from "@codemirror/lint";
import { byId, fill, h } from "../dom";
import { call, type Finding, type Severity } from "./api";
import { editor, lineLink } from "./editor";
import { watchPanel } from "./notice";
import { state } from "./state";
import { prose, readable, sentence, t } from "./text";
import { showURL } from "./verdicts";

const severities: Severity[] = ["error", "warning", "info"];
const listedAtMost = 100;

/** The text that the findings are about, and the way from its byte offsets to the editor's. */
let linted = { text: "", position: (offset: number) => offset };

/** An item of the list. It stays, open or closed, while edits elsewhere move its finding's span and fix. */
type Row = { finding: Finding; element: HTMLElement };
let rows = new Map<string, Row>();

export function startFindings(): void {
  watchPanel(byId("findings"), ["text", "urls", "setup"], async ({ text, urls, lang }) => {
    const { findings, omitted } = await call("lint", { text, urls, lang });
    if (text !== state.text) return;
    linted = { text, position: positions(text) };
    editor.dispatch(setDiagnostics(editor.state, findings.filter(({ line }) => line > 0).map(diagnostic)));
    list(findings, omitted);
  });
}

function positions(text: string): (offset: number) => number {
  const bytes = new TextEncoder().encode(text);
  if (bytes.length === text.length) return (offset) => offset;
  const units = new Uint32Array(bytes.length + 1);
  bytes.forEach((byte, i) => {
    // A continuation byte adds no UTF-16 unit, and a four-byte character has two.
    units[i + 1] = units[i]! + (byte >> 6 === 0b10 ? 0 : byte >= 0xf0 ? 2 : 1);
  });
  return (offset) => units[offset] ?? text.length;
}

function diagnostic(finding: Finding): Diagnostic {
  const { span, severity, message } = finding;
  const { from, to } = span
    ? { from: linted.position(span.start), to: linted.position(span.end) }
    : editor.state.doc.line(Math.min(finding.line, editor.state.doc.lines));
  const renderMessage = () => h("div", { class: "finding-tip" }, h("header", {}, headline(finding), fixButton(finding)), ...details(finding));
  return { from, to, severity, message, renderMessage };
}

function list(findings: Finding[], omitted: number): void {
  const groups = severities.map((severity) => findings.filter((finding) => finding.severity === severity));
  const counts = severities.flatMap((severity, i) => {
    const count = groups[i]?.length ?? 0;
    return count > 0 ? h("span", { class: "count" }, h("span", { class: `icon ${severity}` }), t(`count.${severity}`, { count })) : [];
  });
  // A screen reader would announce the same counts at every key.
  if (byId("finding-counts").textContent !== counts.map((count) => count.textContent).join("")) fill(byId("finding-counts"), ...counts);

  const shown = groups.flat().slice(0, listedAtMost);
  const more = findings.length + omitted - shown.length;
  const earlier = rows;
  rows = new Map();
  for (const finding of shown) {
    let key = JSON.stringify([state.lang, { ...finding, span: undefined, fix: finding.fix?.safe }]);
    while (rows.has(key)) key += "+";
    const row: Row = earlier.get(key) ?? { finding, element: item(finding, () => row.finding) };
    rows.set(key, Object.assign(row, { finding }));
  }
  const items = [...rows.values()].map(({ element }) => element);
  if (more > 0) items.push(h("li", { class: "aside" }, t("findings.more", { count: more })));
  if (findings.length === 0) items.push(h("li", { class: "aside" }, h("span", { class: "icon done" }), t("findings.none")));
  arrange(byId("findings"), items);
}

/** Sets the children of an element, without touching those that are in place. */
function arrange(parent: Element, children: Element[]): void {
  for (const child of [...parent.children]) if (!children.includes(child)) child.remove();
  children.forEach((child, i) => parent.children[i] === child || parent.insertBefore(child, parent.children[i] ?? null));
}

function item(finding: Finding, latest: () => Finding): HTMLElement {
  const body = h("div", { class: "finding-body" });
  const severity = t(`severity.${finding.severity}`);
  return h(
    "li",
    { class: "finding", "data-check": finding.check },
    h(
      "details",
      { toggle: () => fill(body, ...details(finding)) },
      h("summary", {}, h("span", { class: `icon ${finding.severity}`, role: "img", "aria-label": severity, title: severity }), headline(finding), h("span", { class: "icon chevron" })),
      body,
    ),
    finding.line > 0 && lineLink(finding.line),
    fixButton(finding, latest),
  );
}

function headline({ message }: Finding): HTMLElement {
  return h("span", { class: "headline" }, ...prose(sentence(message)));
}

function details({ check, remedy, url, fix }: Finding): HTMLElement[] {
  const explanation = state.setup.checks.find(({ name }) => name === check)?.explanation ?? "";
  return [
    remedy && h("p", { class: "remedy" }, ...prose(sentence(remedy))),
    url && h("p", {}, h("button", { class: "link", click: () => showURL(url) }, t("findings.try", { url: readable(url) }))),
    ...explanation.split(/\n\s*\n/).map((paragraph) => h("p", {}, ...prose(paragraph))),
    h("p", { class: "check" }, h("code", {}, check), fix && ` ${t(fix.safe ? "fix.safe" : "fix.unsafe")}`),
  ].filter((part) => part instanceof HTMLElement);
}

function fixButton(finding: Finding, latest = () => finding): HTMLElement | undefined {
  if (!finding.fix) return undefined;
  const click = () => {
    const { fix } = latest();
    if (!fix || linted.text !== state.text) return; // the edits are for an older text
    const changes = fix.edits.map(({ start, end, text }) => ({ from: linted.position(start), to: linted.position(end), insert: text }));
    editor.dispatch({ changes, selection: { anchor: changes[0]?.from ?? 0 }, scrollIntoView: true, annotations: isolateHistory.of("full") });
    editor.focus();
  };
  return h("button", { class: "fix", title: finding.remedy, click }, t("fix"));
}
