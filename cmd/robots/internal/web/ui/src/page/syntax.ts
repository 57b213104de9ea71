// Colours and completion. They go by the look of a line; what it means is the server's business.
import { autocompletion, type Completion, type CompletionContext, startCompletion } from "@codemirror/autocomplete";
import { HighlightStyle, StreamLanguage, syntaxHighlighting } from "@codemirror/language";
import { tags } from "@lezer/highlight";
import { state } from "./state";
import { t } from "./text";

const keyStyles: Record<string, string> = { "user-agent": "keyword", allow: "inserted", disallow: "deleted" };

const language = StreamLanguage.define<{ key?: string }>({
  startState: () => ({}),
  languageData: { commentTokens: { line: "#" } },
  token(stream, line) {
    if (stream.sol()) line.key = undefined;
    if (stream.eatSpace()) return null;
    if (stream.match(/^#.*/)) return "comment";
    if (line.key === undefined) {
      stream.match(/^[^:#]*:?/);
      const key = (line.key = stream.current().replace(/\s*:$/, "").toLowerCase());
      const known = state.setup.fields.some((field) => field.toLowerCase() === key);
      return known ? (keyStyles[key] ?? "propertyName") : null;
    }
    if (stream.match(/^[*$]+/)) return "operator";
    stream.match(/^[^#*$]+/);
    return line.key === "user-agent" ? "strong" : null;
  },
});

const colours = HighlightStyle.define([
  { tag: tags.comment, class: "syntax-comment" },
  { tag: tags.keyword, class: "syntax-group" },
  { tag: tags.inserted, class: "syntax-allow" },
  { tag: tags.deleted, class: "syntax-disallow" },
  { tag: tags.propertyName, class: "syntax-field" },
  { tag: tags.operator, class: "syntax-wildcard" },
  { tag: tags.strong, class: "syntax-agent" },
]);

function complete(context: CompletionContext) {
  const line = context.state.doc.lineAt(context.pos);
  const before = line.text.slice(0, context.pos - line.from);
  const agent = /^\s*user-agent\s*:\s*([^#*]*)$/i.exec(before)?.[1];
  if (agent !== undefined) return { from: context.pos - agent.length, options: agentOptions() };
  const key = /^\s*([\w-]*)$/.exec(before)?.[1];
  if (key === undefined || line.text.includes(":") || (!key && !context.explicit)) return null;
  return { from: context.pos - key.length, options: state.setup.fields.map(fieldOption) };
}

function agentOptions(): Completion[] {
  const { robots, main_agents } = state.setup;
  return [
    { label: "*", detail: t("agent.every"), boost: 2 },
    ...robots.map(({ agent, operator, purposes }) => ({
      label: agent,
      detail: `${operator} · ${t(`purpose.${purposes[0]}`)}`,
      boost: Number(main_agents.includes(agent)),
    })),
  ];
}

function fieldOption(field: string, place: number): Completion {
  return {
    label: field,
    detail: t(`field.${field}`),
    boost: -place,
    apply(view, _, from, to) {
      const insert = `${field}: `;
      view.dispatch({ changes: { from, to, insert }, selection: { anchor: from + insert.length } });
      startCompletion(view);
    },
  };
}

export const syntax = [language, syntaxHighlighting(colours), autocompletion({ override: [complete], icons: false })];
