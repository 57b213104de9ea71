// Marks in the editor for the lines behind the chosen verdict.
import { StateEffect, StateField } from "@codemirror/state";
import { Decoration, EditorView } from "@codemirror/view";

export interface Mark {
  line: number;
  kind: "allows" | "blocks" | "lost" | "group";
  label: string;
}

export const setMarks = StateEffect.define<Mark[]>();

export const marks = StateField.define({
  create: () => Decoration.none,
  provide: (field) => EditorView.decorations.from(field),
  update(decorations, { effects, changes, newDoc }) {
    const wanted = effects.find((effect) => effect.is(setMarks))?.value as Mark[] | undefined;
    if (!wanted) return decorations.map(changes);
    const ranges = wanted
      .filter(({ line }) => line >= 1 && line <= newDoc.lines)
      .map(({ line, kind, label }) =>
        Decoration.line({ class: `mark mark-${kind}`, attributes: { "data-mark": label } }).range(newDoc.line(line).from),
      );
    return Decoration.set(ranges, true);
  },
});
