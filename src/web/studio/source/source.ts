import { history, historyKeymap, isolateHistory, redo, undo, undoDepth } from "@codemirror/commands";
import { setDiagnostics } from "@codemirror/lint";
import { type ChangeSpec, EditorState, Prec, type Text, Transaction } from "@codemirror/state";
import { EditorView, keymap } from "@codemirror/view";
import type { Diagnostic } from "../../../story/diagnostics.ts";
import type { FilePosition } from "../../../story/parts.ts";
import { lineChanges } from "../file/merge.ts";
import { MAIN } from "../file/protocol.ts";
import type { Sheet } from "../file/sync.ts";
import { moveMark, storyEditing } from "./editing.ts";
import type { Declared } from "./suggestions.ts";

export interface Problem extends Diagnostic {
  severity: "error" | "warning";
}

interface OpenFile {
  view: EditorView;
  text: string;
}

/** The paths of the files that changed together. Each has one entry for it in its editor's history. */
type UndoStep = string[];

/** The story's texts, each in an editor of its own. Every change goes through here, into one history for them all. */
export class Source {
  /** The path of the file on the screen. */
  shown = MAIN;
  /** For completion. */
  declared: Declared[] = [];
  onChange = (_path: string): void => {};
  onShow = (): void => {};
  readonly #files = new Map<string, OpenFile>();
  #done: UndoStep[] = [];
  #undone: UndoStep[] = [];

  get view(): EditorView {
    return this.#file(this.shown).view;
  }

  get canUndo(): boolean {
    return this.#done.length > 0;
  }

  get canRedo(): boolean {
    return this.#undone.length > 0;
  }

  textOf(path: string): string {
    return this.#files.get(path)?.text ?? "";
  }

  sheet(path: string): Sheet {
    const file = this.#file(path);
    return {
      get text() {
        return file.text;
      },
      receive: (text) => this.#replace(path, text),
    };
  }

  show(path: string): void {
    if (path === this.shown) return;
    this.shown = path;
    this.onShow();
  }

  close(path: string): void {
    if (path === this.shown) this.show(MAIN);
    this.#files.get(path)?.view.destroy();
    this.#files.delete(path);
    const without = (steps: UndoStep[]) =>
      steps.map((step) => step.filter((each) => each !== path)).filter((step) => step.length > 0);
    [this.#done, this.#undone] = [without(this.#done), without(this.#undone)];
  }

  undo(): void {
    this.#travel(this.#done, this.#undone, undo);
  }

  redo(): void {
    this.#travel(this.#undone, this.#done, redo);
  }

  /** Gives files new texts, by path, as one step to undo, and shows where. */
  apply(texts: Record<string, string>): void {
    const before = this.#done.length;
    for (const [path, text] of Object.entries(texts)) this.#replace(path, text, { reveal: true });
    const step = this.#done.splice(before).flat();
    if (step.length === 0) return;
    this.#done.push(step);
    this.#showOneOf(step);
  }

  showProblems(problems: Problem[]): void {
    for (const [path, { view }] of this.#files) {
      const { state } = view;
      const own = problems.filter(({ file = MAIN }) => file === path);
      const diagnostics = own.map(({ line, column, severity, message, fix }) => {
        const from = offsetIn(state.doc, line, column);
        const length = /^\S*/.exec(state.sliceDoc(from, state.doc.lineAt(from).to))?.[0].length ?? 0;
        return { from, to: from + length, severity, message: fix ? `${message}\n${fix}` : message };
      });
      view.dispatch(setDiagnostics(state, diagnostics));
    }
  }

  /** Shows a file, marks a line of it, and brings the cursor and the view there. */
  point({ file = MAIN, line, column }: FilePosition): void {
    this.unmark();
    this.show(file);
    const { doc } = this.view.state;
    const anchor = offsetIn(doc, line, column);
    const effects = [moveMark.of(offsetIn(doc, line, 1)), EditorView.scrollIntoView(anchor, { y: "center" })];
    this.view.dispatch({ selection: { anchor }, effects });
  }

  unmark(): void {
    for (const { view } of this.#files.values()) view.dispatch({ effects: moveMark.of(null) });
  }

  #travel(from: UndoStep[], to: UndoStep[], move: typeof undo): void {
    const step = from.pop();
    if (!step) return;
    to.push(step);
    this.#showOneOf(step);
    for (const path of step) move(this.#file(path).view);
  }

  #showOneOf(step: UndoStep): void {
    if (!step.includes(this.shown)) this.show(step[0]);
  }

  /** Changes only the lines that differ, so that the cursor stays. */
  #replace(path: string, text: string, { reveal = false } = {}): void {
    const { view, text: old } = this.#file(path);
    if (text === old) return;
    const changes = view.state.changes(changesBetween(old, text));
    let last = 0;
    changes.iterChangedRanges((_from, _to, start) => {
      last = start;
    });
    const effects = reveal ? EditorView.scrollIntoView(last, { y: "center" }) : [];
    // Undoing the first load would empty the file.
    const isFirst = !reveal && old === "" && undoDepth(view.state) === 0;
    const annotations = isFirst ? Transaction.addToHistory.of(false) : isolateHistory.of("full");
    view.dispatch({ changes, effects, annotations });
  }

  #file(path: string): OpenFile {
    const file = this.#files.get(path) ?? { view: new EditorView({ state: this.#emptyState(path) }), text: "" };
    this.#files.set(path, file);
    return file;
  }

  #emptyState(path: string): EditorState {
    const extensions = [
      storyEditing(() => this.declared),
      // An editor's history must reach as far back as the shared one, and be moved only through it.
      history({ minDepth: Number.MAX_SAFE_INTEGER, joinToEvent: (_, isAdjacent) => isAdjacent && this.#isLast(path) }),
      Prec.highest([
        keymap.of(historyKeymap.map((binding) => ({ ...binding, run: () => this.#do(binding.run) }))),
        EditorView.domEventHandlers({
          beforeinput: ({ inputType }) =>
            inputType.startsWith("history") && this.#do(inputType === "historyUndo" ? undo : redo),
        }),
      ]),
      EditorView.updateListener.of(({ docChanged, startState, state, transactions }) => {
        if (!docChanged) return;
        if (undoDepth(state) > undoDepth(startState) && !transactions.some((each) => each.isUserEvent("redo"))) {
          this.#done.push([path]);
          this.#undone = [];
        }
        this.#file(path).text = state.doc.toString();
        this.onChange(path);
      }),
    ];
    return EditorState.create({ extensions });
  }

  #isLast(path: string): boolean {
    return this.#done.at(-1)?.includes(path) ?? false;
  }

  /** In place of an editor's own command. */
  #do(command: unknown): true {
    if (command === undo) this.undo();
    if (command === redo) this.redo();
    return true;
  }
}

function offsetIn(doc: Text, line: number, column: number): number {
  const { from, to } = doc.line(Math.max(1, Math.min(line, doc.lines)));
  return Math.min(from + column - 1, to);
}

function changesBetween(old: string, fresh: string): ChangeSpec[] {
  const withBreaks = (whole: string) => whole.split(/(?<=\n)/);
  let at = 0;
  return lineChanges(withBreaks(old), withBreaks(fresh)).flatMap(({ added, removed, value }): ChangeSpec[] => {
    const [from, lines] = [at, value.join("")];
    if (added) return [{ from, insert: lines }];
    at += lines.length;
    return removed ? [{ from, to: at }] : [];
  });
}
