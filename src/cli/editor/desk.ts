import { dirname, join } from "node:path";
import { type Edit, EditError, editAmong, type Texts } from "../../author/edit/index.ts";
import { type Page, type Saved, Survey } from "../../author/forms/index.ts";
import { memorySaves } from "../../play/slots.ts";
import { areUnchanged, type FileRead, filesBeside, noting } from "../../storage/story-files.ts";
import { FileError } from "../../storage/text-file.ts";
import { formatDiagnostic } from "../../story/diagnostics.ts";
import { readStory } from "../../story/load.ts";
import { CliError, EXIT } from "../errors.ts";
import { StoryFile } from "../story-file.ts";
import { make } from "./forms.ts";
import { Back, type Option, type Question, type Screen } from "./screen.ts";

export type Change<Done extends Edit = Edit> = (text: string) => Done;

/** An entry that is false is left out. */
export type Entry = Option<() => unknown> | false;

export interface Menu extends Question {
  heading: string;
  entries: Entry[];
}

interface Step {
  label: string;
  /** What the files that it changed held before. */
  texts: Texts;
}

/** The story on the screen: every change goes through here, to be saved at once and to be undone later. */
export class Desk {
  survey!: Survey;
  /** The forms that are being answered, the innermost last. */
  readonly unfinished: Change[] = [];
  readonly done: Step[] = [];
  readonly undone: Step[] = [];
  /** What is saved in Play now. */
  readonly trialSaves = memorySaves();
  /** The story's other files, as they were at the last look. */
  #reads: FileRead[] = [];

  constructor(
    readonly file: StoryFile,
    readonly screen: Screen,
  ) {
    this.#look();
    screen.onInterrupt = () => this.#rescue();
    const path = /^[\p{L}\p{M}\p{N}_./\\:-]+$/u.test(file.path) ? file.path : `"${file.path}"`;
    screen.farewell = () =>
      `Your story is saved in ${file.path}.\nTo go on with it: clew edit ${path}\nTo play it:       clew play ${path}`;
  }

  /** For a question whose answer has yet to be made, by a form that may ask such questions in turn. */
  make(page: Page, question: string): Promise<Saved> {
    return make(this, page, question);
  }

  /** Shows a menu again and again, until Escape, or until `build` has nothing left to show. */
  async menu(build: () => Menu | undefined): Promise<void> {
    let last = { label: "", index: 0 };
    for (;;) {
      await this.#catchUp();
      const menu = build();
      if (!menu) return;
      const entries = menu.entries.filter((entry) => entry !== false);
      const sameEntry = entries.findIndex(([label]) => label === last.label);
      const options = entries.map(([label], index): Option<number> => [label, index]);
      const index = await unlessBack(
        this.screen.choose(menu.heading, options, { help: menu.help, at: sameEntry < 0 ? last.index : sameEntry }),
      );
      if (index === undefined) return;
      last = { label: entries[index][0], index };
      await this.attempt(entries[index][1]);
    }
  }

  /** Escape ends `work` quietly, and a refusal is told. */
  async attempt<Result>(work: () => Result | Promise<Result>): Promise<Result | undefined> {
    try {
      return await work();
    } catch (error) {
      if (isRefusal(error)) this.screen.tell(error.message, "yellow");
      else if (!(error instanceof Back)) throw error;
      return undefined;
    }
  }

  refuse(reason: string): never {
    throw new EditError(reason);
  }

  /** Makes a change and saves it. `label` finishes "Undo: …". */
  async apply<Done extends Edit>(label: string, change: Change<Done>): Promise<Done> {
    for (;;) {
      const before = this.file.text;
      const done = change(before);
      if (done.text === before && Object.keys(done.parts).length === 0) return done;
      const texts = this.#write(done);
      if (texts) {
        this.done.push({ label, texts });
        this.undone.length = 0;
        this.screen.tell([`Saved: ${label}.`, ...done.notes].join(" "));
        return done;
      }
      await this.#catchUp();
      const help = "Its changes have been kept. Yours is not saved yet.";
      const options: Option<boolean>[] = [
        [`Make my change too: ${label}`, true],
        ["Forget my change", false],
      ];
      if (!(await this.screen.choose("What now?", options, { help }))) throw new Back();
    }
  }

  /** Asks for words until `use` accepts them. What was typed is never lost to a refusal. */
  async ask<Result>(
    message: string,
    question: Question & { initial?: string; example?: string },
    use: (typed: string) => Result | Promise<Result>,
  ): Promise<Result> {
    for (let { initial } = question; ; ) {
      initial = await this.screen.ask(message, { ...question, initial });
      try {
        return await use(initial);
      } catch (error) {
        if (!isRefusal(error)) throw error;
        this.screen.tell(error.message, "yellow");
      }
    }
  }

  undo(): void {
    this.#travel(this.done, this.undone, "Undone");
  }

  redo(): void {
    this.#travel(this.undone, this.done, "Redone");
  }

  #travel(from: Step[], to: Step[], verb: string): void {
    const step = from.at(-1) ?? this.refuse("There is nothing to undo.");
    const texts = this.#write(step.texts);
    if (!texts) return;
    from.pop();
    to.push({ label: step.label, texts });
    this.screen.tell(`${verb}: ${step.label}.`);
  }

  get #isCurrent(): boolean {
    return !this.file.isStale && areUnchanged(this.#reads, filesBeside(this.file.path));
  }

  /** Writes every file or none, and answers with what they held. None is written if another program has been at one. */
  #write({ text, parts }: Texts): Texts | undefined {
    if (!this.#isCurrent) return undefined;
    const folder = dirname(this.file.path);
    const others = Object.keys(parts).map((path) => ({ path, file: new StoryFile(join(folder, path)) }));
    const before = {
      text: this.file.text,
      parts: Object.fromEntries(others.map(({ path, file }) => [path, file.text])),
    };
    const writes = [{ file: this.file, text }, ...others.map(({ path, file }) => ({ file, text: parts[path] }))];
    const written: { file: StoryFile; old: string }[] = [];
    let isWhole = false;
    try {
      isWhole = writes.every(({ file, text }) => {
        const old = file.text;
        return old === text || (file.save(text) && written.push({ file, old }));
      });
    } finally {
      if (!isWhole) for (const { file, old } of written) file.save(old);
    }
    if (isWhole) this.#look();
    return isWhole ? before : undefined;
  }

  /** On Ctrl-C, what has been answered so far is saved, if it amounts to something. */
  #rescue(): void {
    for (const change of this.unfinished.toReversed()) {
      try {
        this.#write(change(this.file.text));
      } catch (error) {
        if (!isRefusal(error)) throw error;
      }
    }
  }

  #look(): void {
    this.#reads = [];
    editAmong(noting(this.#reads, filesBeside(this.file.path)));
    this.survey = new Survey(this.file.text);
    this.screen.title = this.survey.outline.title;
  }

  /** Takes in what another program has done to the file. */
  async #catchUp(): Promise<void> {
    const { file, screen } = this;
    for (let trouble = this.#reread(); trouble; trouble = this.#reread(true)) {
      const again: Option<string> = file.isMissing
        ? ["Write the file again", "restore"]
        : ["I have mended it: look again", "look"];
      const choice = await unlessBack(screen.read("What now?", trouble, [again, ["Leave the editor", "leave"]]));
      if (choice === "leave") throw new CliError(trouble.join("\n"), EXIT.fault);
      if (choice === "restore") await this.attempt(() => file.restore());
    }
  }

  /** Says what is wrong, if the file can't be worked on. */
  #reread(wasTroubled = false): string[] | undefined {
    const { file } = this;
    if (file.isMissing) return [`${file.path} has been moved or deleted.`];
    try {
      if (!wasTroubled && this.#isCurrent) return undefined;
      file.reload();
    } catch (error) {
      if (error instanceof FileError) return [error.message];
      throw error;
    }
    const reading = readStory(file.text, filesBeside(file.path));
    const errors = reading.errors.map((error) => formatDiagnostic(error, "error", file.path, file.text, reading.parts));
    if (errors.length > 0) return [`Another program has changed ${file.path}, and now it has errors.`, ...errors];
    // Undoing an earlier step would take the other program's work with it.
    this.done.length = this.undone.length = 0;
    this.#look();
    this.screen.tell(`Another program has changed ${file.path}. This is the story as it is now.`, "yellow");
    return undefined;
  }
}

const isRefusal = (error: unknown): error is Error => error instanceof EditError || error instanceof FileError;

async function unlessBack<Answer>(answer: Promise<Answer>): Promise<Answer | undefined> {
  try {
    return await answer;
  } catch (error) {
    if (error instanceof Back) return undefined;
    throw error;
  }
}
