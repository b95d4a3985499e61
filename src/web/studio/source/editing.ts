/** How the editor behaves, whichever file it shows. */

import {
  acceptCompletion,
  autocompletion,
  type CompletionContext,
  type CompletionResult,
  moveCompletionSelection,
} from "@codemirror/autocomplete";
import { indentWithTab } from "@codemirror/commands";
import { yaml } from "@codemirror/lang-yaml";
import { indentService, syntaxHighlighting } from "@codemirror/language";
import { EditorState, type Extension, StateEffect, StateField } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView, keymap } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import { basicSetup } from "codemirror";
import { indentAfter } from "./context.ts";
import { type Declared, suggestionsAt } from "./suggestions.ts";

const WORD = /[\p{L}\p{M}\p{N}_.]*$/u;

export const moveMark = StateEffect.define<number | null>();

export function storyEditing(declared: () => Declared[]): Extension {
  const completion = [{ autocomplete: (context: CompletionContext) => complete(context, declared()) }];
  return [
    basicSetup,
    yaml(),
    syntaxHighlighting(classHighlighter),
    // With nothing chosen until the author chooses, Enter starts a new line.
    autocompletion({ selectOnOpen: false }),
    keymap.of([{ key: "Tab", run: acceptChosenOrFirst }, indentWithTab]),
    EditorState.languageData.of(() => completion),
    indentOnEnter,
    EditorView.lineWrapping,
    EditorView.contentAttributes.of({ "aria-label": "Story source", "aria-describedby": "tab-help", tabindex: "0" }),
    markedLine,
    hangingIndent,
  ];
}

const acceptChosenOrFirst = (view: EditorView): boolean =>
  acceptCompletion(view) || (moveCompletionSelection(true)(view) && acceptCompletion(view));

function complete(context: CompletionContext, declared: Declared[]): CompletionResult | null {
  const { state, pos, explicit } = context;
  const word = context.matchBefore(WORD);
  if (!word || (word.text === "" && !explicit)) return null;
  const options = suggestionsAt(state.sliceDoc(0, pos).split("\n"), declared);
  const isWhole = !explicit && options.some(({ label, apply }) => label === word.text && !apply);
  return isWhole ? null : { from: word.from, options };
}

const indentOnEnter = indentService.of(({ state, simulatedBreak }, at) => {
  if (simulatedBreak !== at) return undefined;
  const { from, text } = state.doc.lineAt(at);
  const spaces = text.search(/[^ ]|$/);
  // A line that is only pushed down keeps its place.
  return at - from <= spaces ? spaces : indentAfter(state.sliceDoc(0, at).split("\n"));
});

/** The line that another pane points at, until the text changes. */
const markedLine = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update(marks, { effects, docChanged }) {
    const moved = effects.find((effect) => effect.is(moveMark));
    if (!moved) return docChanged ? Decoration.none : marks;
    return Decoration.set(moved.value === null ? [] : Decoration.line({ class: "marked-line" }).range(moved.value));
  },
  provide: (field) => EditorView.decorations.from(field),
});

/** A wrapped line goes on under its own start, since indentation is what shows a story's shape. */
const hangingIndent = EditorView.decorations.of(({ state, viewport }) => {
  const marks = [];
  for (let at = viewport.from; at <= viewport.to; at = state.doc.lineAt(at).to + 1) {
    const { from, text } = state.doc.lineAt(at);
    const style = `--hang:${Math.min(text.search(/[^ ]|$/), 16) + 2}ch`;
    marks.push(Decoration.line({ attributes: { style } }).range(from));
  }
  return Decoration.set(marks);
});
