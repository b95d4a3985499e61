import { expect, vi } from "vitest";
import { tempFolder } from "../../support/clew.ts";
import { KEY, openTerminal } from "../../support/terminal.ts";

const PATIENCE = { timeout: 20_000, interval: 5 };
const CLEAR = "\x1b[H\x1b[J";

/** Someone at the editor, who reads the screen before each key. */
export function openEditor(args, options = {}) {
  const home = options.home ?? tempFolder();
  const terminal = openTerminal(args, { ...options, home });
  const current = () => /● (.*)/.exec(terminal.screen())?.[1];
  const until = (check) => vi.waitFor(() => expect(check(), terminal.screen()).toBe(true), PATIENCE);
  const isPlaying = () => terminal.emulator.buffer.active.type === "normal";
  const isAsking = () => /◆.*└$/s.test(terminal.screen());
  const isReady = () => (isPlaying() ? /^> ?$/.test(terminal.screen().split("\n").at(-1)) : isAsking());
  let hasLeft = false;
  terminal.exited.then(() => {
    hasLeft = true;
  });

  /** Presses keys, and waits for the next question. */
  async function answer(keys) {
    await until(isReady);
    const [seen, wasPlaying] = [terminal.raw().length, isPlaying()];
    terminal.press(keys);
    const hasMovedOn = (since) =>
      since.includes(CLEAR) || since.includes("\x1b[?1049l") || (wasPlaying && since.includes("\n"));
    await until(() => hasMovedOn(terminal.raw().slice(seen)));
    await new Promise((done) => terminal.emulator.write("", done));
    await until(() => hasLeft || isReady());
  }

  async function choose(...labels) {
    for (const label of labels) {
      await until(() => isAsking() && current() !== undefined);
      // A list that is longer than the screen is searched, as a person would.
      if (terminal.screen().includes("Search:") && !terminal.screen().includes(label)) {
        terminal.press(label);
        await until(() => isAsking() && current()?.includes(label) === true);
      }
      const passed = new Set();
      while (!current().replace(/^\+ /, "").startsWith(label)) {
        const before = current();
        expect(passed.has(before), `No “${label}” in:\n${terminal.screen()}`).toBe(false);
        passed.add(before);
        terminal.press(KEY.down);
        await until(() => isAsking() && ![before, undefined].includes(current()));
      }
      await answer(KEY.enter);
    }
  }

  return {
    ...terminal,
    home,
    choose,
    /** Finds words even where the screen has wrapped them. */
    see: (words) => until(() => terminal.screen().replace(/\s+/g, " ").includes(words)),
    async type(...lines) {
      for (const line of lines) await answer(line + KEY.enter);
    },
    async back(times = 1) {
      for (let count = 0; count < times; count++) await answer(KEY.escape);
    },
  };
}
