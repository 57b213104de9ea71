import { byId, fill, h } from "../dom";
import { type State, watch } from "./state";
import { describe, prose, sentence, t } from "./text";

interface Notice {
  lines: string[];
  kind?: Kind;
  undo?: () => void;
}
type Kind = "done" | "warning" | "error";

let fading: number | undefined;

/** Tells how an action ended. Good news goes away by itself. */
export function notify({ lines, kind = "done", undo }: Notice): void {
  clearTimeout(fading);
  if (kind === "done") fading = setTimeout(dismiss, undo ? 15_000 : 3000);
  fill(
    byId("notice"),
    h(
      "div",
      { class: `notice ${kind}` },
      h("span", { class: `icon ${kind}` }),
      h("div", {}, ...lines.map((line) => h("p", {}, ...prose(sentence(line))))),
      undo && h("button", { id: "undo", click: () => (dismiss(), undo()) }, t("notice.undo")),
      h("button", { class: "quiet", "aria-label": t("notice.close"), click: dismiss }, h("span", { class: "icon cross" })),
    ),
  );
}

export function dismiss(): void {
  fill(byId("notice"));
}

/** Runs what a control asks for. The control looks busy meanwhile, and a failure becomes a notice. */
export async function attempt(control: Element, action: () => Promise<void>): Promise<void> {
  if (control.ariaBusy === "true") return;
  control.ariaBusy = "true";
  try {
    await action();
  } catch (error) {
    notify({ lines: [describe(error)], kind: "error" });
  } finally {
    control.ariaBusy = "false";
  }
}

/** Keeps a panel up to date. On a failure its message takes the place of the stale results. */
export function watchPanel(panel: HTMLElement, keys: (keyof State)[], run: (state: State) => Promise<void>): void {
  const failure = h("p", { class: "failure", role: "alert", hidden: true });
  panel.before(failure);
  watch(keys, async (state) => {
    const message = await run(state).then(() => "", describe);
    failure.textContent = message;
    failure.hidden = !message;
    panel.hidden = Boolean(message);
  });
}
