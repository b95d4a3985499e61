import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

export const TOWER = /```text\n(# tower.yaml\n.*?)```/s.exec(readFileSync("docs/recipes.md", "utf8"))?.[1] as string;

/** Silence, as 8,000 samples of a byte each for every second. */
export function wave(seconds: number): Buffer {
  const samples = Buffer.alloc(8000 * seconds, 128);
  const numbers = (...values: number[]) => Buffer.from(Uint32Array.from(values).buffer);
  const format = numbers(16, 0x1_0001, 8000, 8000, 0x8_0001);
  const chunks = ["RIFF", numbers(36 + samples.length), "WAVEfmt ", format, "data", numbers(samples.length), samples];
  return Buffer.concat(chunks.map((chunk) => Buffer.from(chunk)));
}

export const TOWER_FILES: Record<string, Buffer> = {
  "tower.png": readFileSync("docs/images/maze.png"),
  "bell.wav": wave(20),
};

/** Writes the illustrated recipe into a folder, and returns its path. */
export function writeTower(folder: string): string {
  mkdirSync(folder, { recursive: true });
  for (const [name, content] of Object.entries({ ...TOWER_FILES, "tower.yaml": TOWER })) {
    writeFileSync(join(folder, name), content);
  }
  return join(folder, "tower.yaml");
}
