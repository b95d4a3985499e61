import { styleText } from "node:util";
import { runsOf, unstyled } from "../core/styled.ts";
import { wrap } from "./wrap.ts";

export type Style = Parameters<typeof styleText>[0];

const MAX_WIDTH = 100;

/** Makes text safe to show: whatever could steer a terminal becomes a visible mark. */
export function harmless(text: string): string {
  return text.replaceAll("\r\n", "\n").replace(/(?![\n\t])[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu, "\ufffd");
}

/** One line of JSON that reads back the same, and holds nothing that could steer a terminal or split the line. */
export function jsonLine(value: unknown): string {
  const escaped = (mark: string) => `\\u${mark.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return `${JSON.stringify(value).replace(/[\u007f-\u009f\u2028-\u202e\u2066-\u2069]/g, escaped)}\n`;
}

/** A stream that users' text can be written to: wrapped and coloured on a terminal, plain anywhere else. */
class Output {
  constructor(readonly stream: NodeJS.WriteStream) {}

  get width(): number {
    return this.stream.isTTY ? Math.min(this.stream.columns || 80, MAX_WIDTH) : Number.POSITIVE_INFINITY;
  }

  /** Harmless and styled, for building a line that is then given to `write`. */
  paint(text: string, style?: Style): string {
    const coloured = style && this.stream.isTTY && !process.env.NO_COLOR && this.stream.hasColors();
    return coloured ? styleText(style, harmless(text), { validateStream: false }) : harmless(text);
  }

  /** Prints prose and a line break. */
  print(text = "", style?: Style): void {
    const safe = harmless(text);
    this.write(this.paint(this.stream.isTTY ? wrap(safe, this.width) : safe, style));
  }

  /** Prints a line of a story, with its emphasis. */
  printStyled(line: string, style?: Style): void {
    const runs = runsOf(line);
    if (!runs.some(({ isItalic, isBold }) => isItalic || isBold)) {
      this.print(unstyled(line), style);
      return;
    }
    const painted = runs.map(({ text, isItalic, isBold }) => {
      const styles = [style ?? [], isItalic ? "italic" : [], isBold ? "bold" : []].flat();
      return this.paint(unstyled(text), styles as Style);
    });
    this.write(this.stream.isTTY ? wrap(painted.join(""), this.width) : painted.join(""));
  }

  /** Prints a line as it is. Users' text in it must have been through `paint`. */
  write(line: string): void {
    this.stream.write(`${line}\n`);
  }

  json(value: unknown): void {
    this.stream.write(jsonLine(value));
  }
}

export const onTerminal = (): boolean => Boolean(process.stdin.isTTY && process.stdout.isTTY);

export const out: Output = new Output(process.stdout);
export const err: Output = new Output(process.stderr);

/** For trouble that does not stop the command. Unwrapped, since it often holds a path. */
export function warn(message: string): void {
  err.write(err.paint(message, "yellow"));
}
