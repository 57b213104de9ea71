import { h } from "../dom";
import { Unreachable } from "./api";
import { state } from "./state";

const pluralForms: Partial<Record<Intl.LDMLPluralRule, number>> = { one: 0, few: 1, other: 1, many: 2 };

/** Returns a message of internal/messages/serve.yaml, with its placeholders filled. */
export function t(key: string, args: Record<string, string | number> = {}): string {
  return (state.setup.messages[key] ?? key).replace(/\{(\w+)(?:\|([^}]*))?\}/g, (_, name: string, forms?: string) => {
    if (!forms) return String(args[name]);
    const form = pluralForms[new Intl.PluralRules(state.lang).select(Number(args[name]))];
    return forms.split("|")[form ?? 1] ?? "";
  });
}

/** Fills in the page's fixed text, which its HTML names in data-text, data-label and data-hint. */
export function translatePage(): void {
  document.documentElement.lang = state.lang;
  for (const element of document.querySelectorAll<HTMLElement>("[data-text], [data-label], [data-hint]")) {
    const { text, label, hint } = element.dataset;
    if (text) element.textContent = t(text);
    if (label) element.setAttribute("aria-label", (element.title = t(label)));
    if (hint) element.setAttribute("placeholder", t(hint));
  }
}

export function describe(error: unknown): string {
  return error instanceof Unreachable ? t("error.unreachable") : sentence((error as Error).message);
}

/** Starts with a capital a message that was written for a terminal. */
export function sentence(message: string): string {
  return message.replace(/^\p{Ll}(?=\p{Ll}*[ ,])/u, (letter) => letter.toUpperCase());
}

/** Sets the `quoted` parts of a message as code. */
export function prose(message: string): (Node | string)[] {
  return message.split(/`([^`]*)`/).map((part, i) => (i % 2 ? h("code", {}, part) : part));
}

/** Shows escaped letters as letters, so that a Cyrillic path can be read. */
export function readable(url: string): string {
  return url.replace(/(%[89a-f][0-9a-f])+/gi, (escaped) => {
    const letters = new URLSearchParams(`_=${escaped}`).get("_") ?? "";
    return /^\p{L}+$/u.test(letters) ? letters : escaped;
  });
}

export function agentName(agent: string): string {
  return agent === "*" ? t("agent.any") : agent;
}
