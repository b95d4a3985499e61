/** Plays a game in the reference interpreter, through a pseudo-terminal. */

import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { spawn } from "@lydell/node-pty";
import xterm from "@xterm/headless";
import { comparable, type State } from "./state.ts";

export interface Answer {
  text: string;
  /** The start of the text has scrolled out of the window. */
  isCut: boolean;
  /** Null once the game is over. */
  state: State | null;
}

const PROMPT = "Tell me what to do ? ";
const ASKS_FOR_FILE = "Filename: ";
/** Typed ahead and rubbed out again: its echo shows that the interpreter has finished printing. */
const PROBE = "~";
const ENDED = /(?:The game is now over|broke my neck)\.\s*$/;
const BANNER = /^.*GNU software license ?/;
const FIRST_ROW = 10;
const PATIENCE_MS = 30_000;

const tokensOf = (source: string): string[] => source.match(/"(?:[^"]|"")*"|-?\d+/g) ?? [];

/** The same game, with the eight numbers of each action changed. */
function withActions(source: string, change: (action: number[]) => number[]): string {
  const tokens = tokensOf(source);
  for (let action = 0, at = 12; action <= Number(tokens[2]); action++, at += 8) {
    tokens.splice(at, 8, ...change(tokens.slice(at, at + 8).map(Number)).map(String));
  }
  return tokens.join("\n");
}

/** The same game without its pauses, saves and clearing of the screen. */
export function steadied(source: string): string {
  const kept = (command: number) => ([70, 71, 88].includes(command) ? 0 : command);
  const steady = (pair: number) => 150 * kept(Math.floor(pair / 150)) + kept(pair % 150);
  return withActions(source, (action) => [...action.slice(0, 6), ...action.slice(6).map(steady)]);
}

/** ScottFree takes no seed. This is the game as it would go if every roll, from 0 to 99, came out the same. */
export function withRoll(source: string, roll: number): string {
  return withActions(source, ([percent, ...rest]) => {
    if (percent <= 0 || percent >= 100) return [percent, ...rest];
    // A chance of 0 would make it a continuation of the action before.
    return [100, ...(roll < percent ? rest : rest.fill(0))];
  });
}

/** With a last automatic action that saves, so that the state can be read after every turn. */
function savingEachTurn(source: string): string {
  const tokens = tokensOf(source);
  const actions = Number(tokens[2]) + 1;
  tokens.splice(tokens.findLastIndex((token) => token.startsWith('"')) + 1, 0, '""');
  tokens.splice(12 + 8 * actions, 0, "100", ..."00000", `${150 * 71}`, "0");
  tokens[2] = `${actions}`;
  return tokens.join("\n");
}

export class ScottFree {
  readonly #folder = mkdtempSync(join(tmpdir(), "clew-scottfree-"));
  readonly #screen = new xterm.Terminal({ cols: 80, rows: 24, allowProposedApi: true });
  readonly #pty;
  #onOutput = () => {};
  #state: State | null = null;

  constructor(program: string, source: string) {
    writeFileSync(join(this.#folder, "game"), savingEachTurn(source));
    this.#pty = spawn(program, ["game"], { name: "xterm", cols: 80, rows: 24, cwd: this.#folder });
    this.#pty.onData((data) => this.#screen.write(data, () => this.#onOutput()));
  }

  async opening(): Promise<Answer> {
    await this.#until((text) => text.endsWith(ASKS_FOR_FILE.trim()) || ENDED.test(text));
    const answer = await this.#answer("");
    return { ...answer, text: answer.text.replace(BANNER, ""), isCut: !BANNER.test(answer.text) };
  }

  command(line: string): Promise<Answer> {
    return this.#answer(`${line}\r`);
  }

  close(): void {
    this.#pty.kill("SIGKILL");
    rmSync(this.#folder, { recursive: true });
  }

  async #answer(keys: string): Promise<Answer> {
    const shown = await this.#type(keys);
    const isOver = !shown.endsWith(PROBE);
    const said = isOver ? shown : shown.replace(/(?:Filename:|Tell me what to do \?) ~$/, "");
    if (shown.endsWith(ASKS_FOR_FILE + PROBE)) {
      await this.#type("state\r");
      this.#state = readState(readFileSync(join(this.#folder, "state"), "utf8"));
    }
    const from = said.lastIndexOf(PROMPT);
    const text = from < 0 ? said : said.slice(from).replace(/^.*/, "");
    return { text: comparable(text), isCut: from < 0, state: isOver ? null : this.#state };
  }

  async #type(keys: string): Promise<string> {
    this.#pty.write(keys + PROBE);
    const shown = await this.#until((text) => text.endsWith(PROBE) || ENDED.test(text));
    this.#pty.write("\x7f");
    if (shown.endsWith(PROBE)) await this.#until((text) => !text.endsWith(PROBE));
    return shown;
  }

  /** Resolves to the text of the lower window, once it passes the test. */
  #until(test: (text: string) => boolean): Promise<string> {
    const read = () => {
      const row = (_: unknown, at: number) =>
        this.#screen.buffer.active.getLine(FIRST_ROW + at)?.translateToString(true);
      return Array.from({ length: 24 - FIRST_ROW }, row)
        .join("\n")
        .trimEnd();
    };
    return new Promise((resolve, reject) => {
      const timer = setTimeout(() => reject(new Error(`ScottFree stopped at:\n${read()}`)), PATIENCE_MS);
      this.#onOutput = () => {
        if (!test(read())) return;
        clearTimeout(timer);
        resolve(read());
      };
      this.#onOutput();
    });
  }
}

function readState(saved: string): State {
  const numbers = saved.trim().split(/\s+/).map(Number);
  const pairs = numbers.splice(0, 32);
  const [flags, , room, counter, savedRoom, light, ...items] = numbers;
  return {
    room,
    items: items.map((place) => (place === 255 ? -1 : place)),
    flags: flags >>> 0,
    counter,
    counters: pairs.filter((_, at) => at % 2 === 0),
    savedRoom,
    savedRooms: pairs.filter((_, at) => at % 2 === 1),
    light,
  };
}
