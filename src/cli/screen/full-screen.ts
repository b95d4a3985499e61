import { constants } from "node:os";
import { emitKeypressEvents, type Interface, type Key } from "node:readline";
import type { Size } from "../../games/grid/grid.ts";
import { onHangUp } from "../hang-up.ts";

/** The other screen, with no cursor, and no wrapping that could scroll it. */
const ENTER = "\x1b[?1049h\x1b[?25l\x1b[?7l";
const LEAVE = "\x1b[0m\x1b[?7h\x1b[?25h\x1b[?1049l";
const CLEAR = "\x1b[2J";
const TICK_MS = 50;
/** How long a lone Esc waits for the rest of an arrow key. Node would wait half a second. */
const ESCAPE_MS = 100;
const FATAL_SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"] as const;

export interface Program {
  readonly isDone: boolean;
  /** Whether the last frame will go out of date with no key pressed. */
  readonly isTicking: boolean;
  /** `key` is a character in lower case, or a name such as `up` or `escape`. `text` is what it would type. */
  press(key: string, text: string): void;
  /** One string a row. */
  frame(size: Size): string[];
  /** Called once on every way out, even a crash. Returns what to say on the ordinary screen. */
  close(): string;
}

/** Takes over the terminal, and gives it back as it was however the program ends. */
export class FullScreen {
  /** What each row shows now. Undefined when that is not known. */
  #shown?: string[];
  #suspendedMs = 0;

  /** Stands still while the process is suspended, since the screen is then hidden. */
  now(): number {
    return performance.now() - this.#suspendedMs;
  }

  /** `say` is called on the ordinary screen, and is waited for before a signal ends the process. */
  run(program: Program, say: (farewell: string) => void | Promise<void>): Promise<void> {
    const { stdin, stdout } = process;
    return new Promise((resolve) => {
      const stopListening: (() => void)[] = [];
      const listen = (source: NodeJS.EventEmitter, event: string, listener: (...values: never[]) => void): void => {
        const handler = listener as (...values: unknown[]) => void;
        source.on(event, handler);
        stopListening.push(() => source.off(event, handler));
      };
      const draw = (): void => this.#draw(program.frame({ width: stdout.columns || 80, height: stdout.rows || 24 }));
      const ticker = setInterval(() => (program.isTicking || !this.#shown) && draw(), TICK_MS);
      // Keys that arrive together are drawn once.
      let pending: NodeJS.Immediate | undefined;

      let isClosed = false;
      const close = (): string => {
        if (isClosed) return "";
        isClosed = true;
        return program.close();
      };
      const finish = (): Promise<void> => {
        clearInterval(ticker);
        clearImmediate(pending);
        for (const stop of stopListening) stop();
        let farewell = "";
        // Closing comes first, because a terminal that has hung up can no longer be written to.
        try {
          farewell = close();
        } finally {
          this.#leave();
          stopWatching();
        }
        return Promise.resolve(say(farewell));
      };
      const die = (signal: (typeof FATAL_SIGNALS)[number]): void => {
        void finish().then(() => process.exit(128 + constants.signals[signal]));
      };
      const suspend = (processId: number): void => {
        process.off("SIGTSTP", onStopSignal);
        this.#suspend(processId);
        process.on("SIGTSTP", onStopSignal);
      };
      const onStopSignal = (): void => suspend(process.pid);

      listen(stdin, "keypress", (text: string | undefined, { name = text, ctrl, meta }: Key) => {
        if (ctrl && name === "c") die("SIGINT");
        // Process 0 is the whole job, `npx` and all, as when the terminal itself sends the signal.
        else if (ctrl && name === "z" && process.platform !== "win32") suspend(0);
        else if (name && !ctrl && (!meta || name === "escape")) program.press(name, text ?? "");
        clearImmediate(pending);
        if (program.isDone) resolve(finish());
        else if (!isClosed) pending = setImmediate(draw);
      });
      listen(stdin, "end", () => die("SIGHUP"));
      listen(stdout, "resize", () => this.#forgetScreen());
      listen(process, "exit", finish);
      listen(process, "SIGTSTP", onStopSignal);
      listen(process, "SIGCONT", () => this.#retake());
      for (const signal of FATAL_SIGNALS) listen(process, signal, () => die(signal));
      const stopWatching = onHangUp(close);

      emitKeypressEvents(stdin, { escapeCodeTimeout: ESCAPE_MS } as unknown as Interface);
      this.#enter();
      draw();
    });
  }

  #enter(): void {
    process.stdin.setRawMode(true).resume();
    process.stdout.write(ENTER);
    this.#forgetScreen();
  }

  #leave(): void {
    process.stdout.write(LEAVE);
    process.stdin.setRawMode(false).pause();
  }

  #forgetScreen(): void {
    this.#shown = undefined;
  }

  #suspend(processId: number): void {
    const stoppedAt = performance.now();
    this.#leave();
    // This returns only when the shell has brought the process back.
    process.kill(processId, "SIGTSTP");
    this.#enter();
    this.#suspendedMs += performance.now() - stoppedAt;
  }

  /** While the process was stopped, the shell may have reset the terminal and the window may have changed size. */
  #retake(): void {
    process.stdin.setRawMode(false).setRawMode(true);
    process.kill(process.pid, "SIGWINCH");
    this.#forgetScreen();
  }

  /** Overwrites only the rows that changed, in one write, so that nothing flickers. */
  #draw(frame: string[]): void {
    const before = this.#shown ?? [];
    let changes = this.#shown ? "" : CLEAR;
    for (let row = 0; row < Math.max(frame.length, before.length); row++) {
      const line = frame[row] ?? "";
      if (line !== (before[row] ?? "")) changes += `\x1b[${row + 1}H${line}\x1b[K`;
    }
    this.#shown = frame;
    if (changes) process.stdout.write(changes);
  }
}
