import { acceptCompletion, type CompletionContext, type CompletionResult } from "@codemirror/autocomplete";
import { indentWithTab, isolateHistory, redo, redoDepth, undo, undoDepth } from "@codemirror/commands";
import { yaml } from "@codemirror/lang-yaml";
import { syntaxHighlighting } from "@codemirror/language";
import { setDiagnostics } from "@codemirror/lint";
import { EditorState, StateEffect, StateField, type Text, Transaction } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView, keymap } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import { basicSetup } from "codemirror";
import type { Diagnostic } from "../../../story/diagnostics.ts";
import type { Position } from "../../../story/form.ts";
import type { FilePosition } from "../../../story/parts.ts";
import { hunksBetween } from "../file/hunks.ts";
import type { Sheet } from "../file/sync.ts";
import { type Declared, suggestionsAt } from "./suggestions.ts";

export interface Problem extends Diagnostic {
  severity: "error" | "warning";
}

const WORD = /[\p{L}\p{M}\p{N}_.]*$/u;

const moveMark = StateEffect.define<number | null>();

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

/** The story's text, in its editor. Every change goes through here, and so can be undone. */
export class Source implements Sheet {
  readonly #completer = (context: CompletionContext) => this.#complete(context);
  readonly view = new EditorView({ state: this.#emptyState() });
  text = "";
  /** For completion. */
  declared: Declared[] = [];
  onChange = (): void => {};

  get canUndo(): boolean {
    return undoDepth(this.view.state) > 0;
  }

  get canRedo(): boolean {
    return redoDepth(this.view.state) > 0;
  }

  undo(): void {
    undo(this.view);
  }

  redo(): void {
    redo(this.view);
  }

  /** Changes only the lines that differ, so that the cursor stays. It is one step to undo. */
  receive(text: string, { reveal = false } = {}): void {
    const { state } = this.view;
    const changes = changesTo(state.doc, text);
    const last = changes.at(-1);
    if (!last) return;
    const effects = reveal ? EditorView.scrollIntoView(state.changes(changes).mapPos(last.from), { y: "center" }) : [];
    // Undoing the first load would empty the file.
    const isFirst = state.doc.length === 0 && !this.canUndo;
    const annotations = isFirst ? Transaction.addToHistory.of(false) : isolateHistory.of("full");
    this.view.dispatch({ changes, effects, annotations });
  }

  showProblems(problems: Problem[]): void {
    const { state } = this.view;
    const diagnostics = problems.map((problem) => {
      const { file, line, severity, fix } = problem;
      const message = file ? `Line ${line} of ${file}: ${problem.message}` : problem.message;
      const shown = this.#inMainFile(problem);
      const from = this.#offsetOf(shown.line, shown.column);
      const length = /^\S*/.exec(state.sliceDoc(from, state.doc.lineAt(from).to))?.[0].length ?? 0;
      return { from, to: from + length, severity, message: fix ? `${message}\n${fix}` : message };
    });
    this.view.dispatch(setDiagnostics(state, diagnostics));
  }

  /** Marks a line, and brings the cursor and the view to it. */
  pointAt(line: number, column = 1): void {
    const anchor = this.#offsetOf(line, column);
    const effects = [moveMark.of(this.#offsetOf(line, 1)), EditorView.scrollIntoView(anchor, { y: "center" })];
    this.view.dispatch({ selection: { anchor }, effects });
  }

  point(at: FilePosition): void {
    const { line, column } = this.#inMainFile(at);
    this.pointAt(line, column);
  }

  unmark(): void {
    this.view.dispatch({ effects: moveMark.of(null) });
  }

  /** A place in an included file is shown where the story names that file. */
  #inMainFile(at: FilePosition): Position {
    if (at.file === undefined) return at;
    const offset = Math.max(0, this.text.indexOf(at.file, this.text.search(/^include\b/im)));
    const { number, from } = this.view.state.doc.lineAt(offset);
    return { line: number, column: offset - from + 1 };
  }

  #offsetOf(line: number, column: number): number {
    const { doc } = this.view.state;
    const { from, to } = doc.line(Math.max(1, Math.min(line, doc.lines)));
    return Math.min(from + column - 1, to);
  }

  #complete(context: CompletionContext): CompletionResult | null {
    const { state, pos, explicit } = context;
    const word = context.matchBefore(WORD);
    if (!word || (word.text === "" && !explicit)) return null;
    const options = suggestionsAt(state.sliceDoc(0, pos).split("\n"), this.declared);
    // Once a value is typed in full, Enter should start a new line.
    const isWhole = !explicit && options.some(({ label, apply }) => label === word.text && !apply);
    return isWhole ? null : { from: word.from, options };
  }

  #emptyState(): EditorState {
    const extensions = [
      basicSetup,
      yaml(),
      syntaxHighlighting(classHighlighter),
      keymap.of([{ key: "Tab", run: acceptCompletion }, indentWithTab]),
      EditorState.languageData.of(() => [{ autocomplete: this.#completer }]),
      EditorView.lineWrapping,
      EditorView.contentAttributes.of({ "aria-label": "Story source", "aria-describedby": "tab-help", tabindex: "0" }),
      markedLine,
      hangingIndent,
      EditorView.updateListener.of(({ docChanged, state }) => {
        if (!docChanged) return;
        this.text = state.doc.toString();
        this.onChange();
      }),
    ];
    return EditorState.create({ extensions });
  }
}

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

function changesTo(doc: Text, text: string): { from: number; to: number; insert: string }[] {
  const withBreaks = (whole: string) => whole.split(/(?<=\n)/);
  const offsetOf = (index: number) => (index < doc.lines ? doc.line(index + 1).from : doc.length);
  return hunksBetween(withBreaks(doc.toString()), withBreaks(text)).map(({ start, end, lines }) => ({
    from: offsetOf(start),
    to: offsetOf(end),
    insert: lines.join(""),
  }));
}
