import { defaultKeymap, history, historyKeymap, isolateHistory } from "@codemirror/commands";
import { lintGutter, nextDiagnostic } from "@codemirror/lint";
import { Compartment } from "@codemirror/state";
import { EditorView, highlightActiveLineGutter, highlightSpecialChars, keymap, lineNumbers } from "@codemirror/view";
import { byId, h } from "../dom";
import { marks } from "./marks";
import { state, update, watch } from "./state";
import { syntax } from "./syntax";
import { t } from "./text";

export let editor: EditorView;

export function startEditor(): void {
  const label = new Compartment();
  editor = new EditorView({
    parent: byId("editor"),
    doc: state.text,
    extensions: [
      EditorView.cspNonce.of(byId("script").nonce ?? ""),
      EditorView.lineWrapping,
      EditorView.updateListener.of(({ docChanged, state }) => docChanged && update({ text: state.doc.toString() })),
      keymap.of([...defaultKeymap, ...historyKeymap, { key: "F8", run: nextDiagnostic }]),
      label.of([]),
      lintGutter(),
      lineNumbers(),
      highlightActiveLineGutter(),
      highlightSpecialChars(),
      history(),
      syntax,
      marks,
    ],
  });
  watch(["setup"], () => {
    editor.dispatch({ effects: label.reconfigure(EditorView.contentAttributes.of({ "aria-label": t("editor.label") })) });
  });
  watch(["text"], ({ text }) => {
    if (text === editor.state.doc.toString()) return;
    editor.dispatch({ changes: { from: 0, to: editor.state.doc.length, insert: text }, annotations: isolateHistory.of("full") });
  });
}

function lineStart(line: number): number {
  return editor.state.doc.line(Math.max(1, Math.min(line, editor.state.doc.lines))).from;
}

/** Scrolls the editor, and not the page around it, until a line shows. */
export function reveal(line: number): void {
  const { top, bottom } = editor.lineBlockAt(lineStart(line));
  const { scrollTop, clientHeight } = editor.scrollDOM;
  if (top < scrollTop || bottom + editor.defaultLineHeight > scrollTop + clientHeight) {
    editor.scrollDOM.scrollTop = top - clientHeight / 2;
  }
}

/** Returns a button that puts the cursor on a line. */
export function lineLink(line: number): HTMLElement {
  const click = (event: Event) => {
    event.preventDefault();
    editor.dispatch({ selection: { anchor: lineStart(line) }, scrollIntoView: true });
    editor.focus();
  };
  return h("button", { class: "line-link", click }, t("line", { line }));
}
