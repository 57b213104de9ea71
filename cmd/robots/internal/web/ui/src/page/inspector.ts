// Why the chosen cell holds its verdict.
import { byId, fill, h } from "../dom";
import { call, type Explanation } from "./api";
import { editor, lineLink, reveal } from "./editor";
import { type Mark, setMarks } from "./marks";
import { watchPanel } from "./notice";
import { fileOf, state } from "./state";
import { agentName, prose, readable, sentence, t } from "./text";
import { verdict } from "./verdicts";

/** A line that had a part in the verdict. */
type Step = Mark & { rule: string; why: string };

export function startInspector(): void {
  let revealed = state.chosen;
  watchPanel(byId("inspector"), ["text", "base", "chosen", "tab", "setup"], async (now) => {
    const { text, chosen, tab, lang } = now;
    const answer = chosen && tab === "urls" ? await call("explain", { ...fileOf(now), ...chosen, lang }) : undefined;
    if (text !== state.text) return;
    const steps = answer ? stepsOf(answer) : [];
    editor.dispatch({ effects: setMarks.of(steps) });
    fill(byId("inspector"), ...(answer ? account(answer, steps) : []));
    if (chosen !== revealed && steps[0]) reveal(steps[0].line);
    revealed = chosen;
  });
}

function stepsOf({ allowed, line, rule, lost, group, group_line }: Explanation): Step[] {
  const why = lost.length ? t("why.wins", { count: lost.length + 1 }) : t("why.only");
  const steps: Step[] = [
    { kind: allowed ? "allows" : "blocks", label: t(allowed ? "mark.allows" : "mark.blocks"), line, rule, why },
    ...lost.slice(0, 50).map((loser): Step => ({ kind: "lost", label: t("mark.lost"), ...loser })),
    { kind: "group", label: t("mark.group"), line: group_line, rule: `User-agent: ${group}`, why: t("why.group") },
  ];
  return steps.filter((step) => step.line > 0);
}

function account(answer: Explanation, steps: Step[]): HTMLElement[] {
  const row = ({ kind, label, line, rule, why }: Step) =>
    h("li", {}, h("span", { class: `tag mark-${kind}` }, label), lineLink(line), h("code", {}, readable(rule)), h("span", { class: "why" }, ...prose(why)));
  const mayIgnore = state.setup.robots.some(({ agent, may_ignore }) => may_ignore && agent === answer.agent);
  const remarks = answer.line === 0 ? [answer.reason] : mayIgnore ? [t("note.may-ignore")] : [];
  return [
    h(
      "h2",
      {},
      verdict(answer.allowed),
      h("code", {}, readable(answer.url)),
      h("span", { class: "reader" }, `${agentName(answer.agent)} · ${t(`dialect.${answer.dialect}`)}`),
    ),
    ...remarks.map((remark) => h("p", {}, ...prose(sentence(remark)))),
    h("ul", {}, ...steps.map(row)),
  ];
}
