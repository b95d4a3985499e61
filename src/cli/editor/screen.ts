import { constants } from "node:os";
import { Writable } from "node:stream";
import { autocomplete, isCancel, select, text } from "@clack/prompts";
import stringWidth from "string-width";
import wrapAnsi from "wrap-ansi";
import { fold } from "../../core/fold.ts";
import { harmless, out, type Style } from "../output.ts";
import { BREAK, Keyboard } from "./keyboard.ts";

/** Thrown by a question on Escape, and caught by the menu that led to it. */
export class Back extends Error {}

export type Option<Value> = readonly [label: string, value: Value];

export interface Question {
  /** Shown under the title bar, as far as there is room. */
  help?: string;
}

const OTHER_SCREEN = { enter: "\x1b[?1049h", leave: "\x1b[?25h\x1b[?1049l" };
const CLEAR = "\x1b[H\x1b[J";
const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;
/** What a prompt takes besides its options: the question, the lines around it, and the cursor's own. */
const FRAME = { list: 4, search: 7, text: 5 };
const FEWEST_OPTIONS = 5;
/** A plain list counts its margin's colour codes as columns, and would wrap options that fit. */
const MARGIN_CODES = "\x1b[36m\x1b[39m".length;

/** Shows one question at a time, under a title bar. */
export class Screen {
  title = "Clew";
  /** Printed on the ordinary screen, however the editor ends. */
  farewell: () => string = () => "";
  onInterrupt = (): void => {};
  #notice: { text: string; style: Style } | undefined;
  readonly #keyboard = new Keyboard(() => this.#interrupt("SIGINT"));

  get columns(): number {
    return process.stdout.columns || 80;
  }

  get rows(): number {
    return process.stdout.rows || 24;
  }

  /** Takes over the terminal until `work` is done. */
  async run(work: () => Promise<void>): Promise<void> {
    this.#enter();
    try {
      await work();
    } catch (error) {
      if (!(error instanceof Back)) throw error;
    } finally {
      this.#leave();
    }
    this.#sayFarewell();
  }

  /** Hands the terminal back for a while. */
  async aside<Result>(work: () => Result | Promise<Result>): Promise<Result> {
    this.#leave();
    try {
      return await work();
    } finally {
      this.#enter();
    }
  }

  /** Says something above the next question. */
  tell(text: string, style: Style = "green"): void {
    this.#notice = { text, style };
  }

  /** A list too long for the screen can be searched by typing. */
  async choose<Value>(
    message: string,
    choices: readonly Option<Value>[],
    { help, at = 0 }: Question & { at?: number } = {},
  ): Promise<Value> {
    const options = choices.map(([label], value) => ({ value, label: clip(label, this.columns - 6) }));
    const searches = choices.length > Math.max(this.rows - FRAME.list - 3, 14);
    const frame = searches ? FRAME.search : FRAME.list;
    const keys = "↑↓ and Enter choose · Esc goes back";
    const used = this.#heading(keys, help, frame + Math.min(choices.length, FEWEST_OPTIONS));
    const asked = {
      message: clip(message, this.columns - 4),
      options,
      initialValue: Math.min(at, choices.length - 1),
      maxItems: this.rows - used - frame,
    };
    const filter = (typed: string, { value }: { value: number }) => fold(choices[value][0]).includes(fold(typed));
    const resize = new AbortController();
    const redraw = () => resize.abort();
    const shared = {
      ...asked,
      output: listOutput(this.columns + (searches ? 0 : MARGIN_CODES), this.rows),
      signal: resize.signal,
    };
    process.stdout.once("resize", redraw);
    const index = await this.#keyboard.lend((input) =>
      searches ? autocomplete({ ...shared, input, filter }) : select({ ...shared, input, showInstructions: false }),
    );
    process.stdout.off("resize", redraw);
    // There is no index after Enter on a search that found nothing.
    if (resize.signal.aborted || index === undefined) return this.choose(message, choices, { help, at });
    if (isCancel(index)) throw new Back();
    return choices[index][1];
  }

  async ask(
    message: string,
    { help, initial = "", example }: Question & { initial?: string; example?: string } = {},
  ): Promise<string> {
    this.#heading("Enter keeps it · Ctrl-U clears · Esc goes back", help, FRAME.text + 1);
    const initialValue = harmless(initial).replaceAll("\n", BREAK).replaceAll("\t", " ");
    const placeholder = example && `for example: ${example}`;
    const typed = await this.#keyboard.lend((input) =>
      text({ message: clip(message, 2 * this.columns - 8), initialValue, placeholder, input }),
    );
    if (isCancel(typed)) throw new Back();
    return typed === initialValue ? initial : typed.replaceAll(BREAK, "\n").trim();
  }

  /** Shows lines a screenful at a time. The last screenful comes with the choices. */
  async read<Value>(message: string, lines: string[], choices: readonly Option<Value>[]): Promise<Value> {
    const rows = lines.flatMap((line) => this.#wrap(line));
    const size = Math.max(this.rows - FRAME.list - 3 - choices.length, 1);
    const pages = Math.max(Math.ceil(rows.length / size), 1);
    for (let page = 0; ; page = (page + 1) % pages) {
      const help = rows.slice(page * size, (page + 1) * size).join("\n");
      if (pages === 1) return this.choose(message, choices, { help });
      const isLast = page === pages - 1;
      const turn: Option<undefined> = [isLast ? "Back to the first page" : "Next page", undefined];
      const answers = choices.map(([label, value]): Option<{ value: Value }> => [label, { value }]);
      const answer = await this.choose(
        `${message} (page ${page + 1} of ${pages})`,
        isLast ? [...answers, turn] : [turn, ...answers],
        { help },
      );
      if (answer) return answer.value;
    }
  }

  /** Clears the screen, and says how many rows it then took. `reserved` rows are left for the prompt. */
  #heading(keys: string, help: string | undefined, reserved: number): number {
    const { columns } = this;
    const notice = this.#notice
      ? this.#wrap(this.#notice.text).map((line) => out.paint(line, this.#notice?.style))
      : [];
    this.#notice = undefined;
    const room = columns - stringWidth(keys) - 3;
    const title = clip(this.title, room >= 12 ? room : columns - 1);
    const bar =
      out.paint(title, "bold") + (room >= 12 ? " ".repeat(room + 2 - stringWidth(title)) + out.paint(keys, "dim") : "");
    const body = [...notice, ...(help ? this.#wrap(help) : [])];
    const space = Math.max(this.rows - reserved - 1, notice.length > 0 ? 1 : 0);
    const lines = [bar, ...(body.length > 0 && body.length < space ? [""] : []), ...body.slice(0, space)];
    process.stdout.write(`${CLEAR}${lines.join("\n")}\n`);
    return lines.length;
  }

  #wrap(text: string): string[] {
    return harmless(text)
      .split("\n")
      .flatMap((line) => {
        if (stringWidth(line) <= this.columns) return line;
        const [lead] = /^ {0,12}(?:• )?/.exec(line) as RegExpExecArray;
        const rows = wrapAnsi(line.slice(lead.length), this.columns - lead.length, { hard: true }).split("\n");
        return rows.map((row, index) => (index === 0 ? lead : " ".repeat(lead.length)) + row);
      });
  }

  #enter(): void {
    process.stdout.write(OTHER_SCREEN.enter);
    this.#keyboard.take();
    for (const signal of SIGNALS) process.on(signal, this.#interrupt);
  }

  #leave(): void {
    for (const signal of SIGNALS) process.off(signal, this.#interrupt);
    this.#keyboard.release();
    process.stdout.write(OTHER_SCREEN.leave);
  }

  #sayFarewell(): void {
    const words = this.farewell();
    if (words) out.write(out.paint(words));
  }

  readonly #interrupt = (signal: (typeof SIGNALS)[number]): void => {
    this.onInterrupt();
    // A terminal that has hung up can't be put back.
    if (signal !== "SIGHUP") {
      this.#leave();
      this.#sayFarewell();
    }
    process.exit(128 + constants.signals[signal]);
  };
}

/** The terminal at a fixed size: when that changes, the whole screen is drawn again. */
function listOutput(columns: number, rows: number): Writable {
  const output = new Writable({
    write(chunk, _, done) {
      process.stdout.write(chunk);
      done();
    },
  });
  return Object.assign(output, { columns, rows });
}

/** On one line, and no wider than `width`. */
function clip(words: string, width: number): string {
  const line = harmless(words)
    .replace(/\s*\n\s*/g, " ")
    .replaceAll("\t", " ");
  if (line.length <= width * 2 && stringWidth(line) <= width) return line;
  const letters = [...line.slice(0, width * 2)];
  letters.length = Math.min(letters.length, width);
  while (letters.length > 0 && stringWidth(letters.join("")) >= width) letters.pop();
  return `${letters.join("")}…`;
}
