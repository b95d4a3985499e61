/** Words and numbers that no rule looks for, with one for each class that tests of length and size can tell apart. */

import { MAX_LINE } from "../../engine/parser/words.ts";
import type { Probes } from "./probes.ts";

const EVERYDAY =
  "hello sorry please maybe well okay hey oh ah goodbye whatever anything something absolutely never".split(" ");
const LETTERS = [..."bcfhjkmpqrtvyadegilnosuwxz"];
/** Up to this length, every length is tried, since another pattern may count some fixed words in with them. */
const EVERY_LENGTH = 40;

const range = (from: number, count: number): number[] => Array.from({ length: count }, (_, at) => from + at);

/** The most natural come first: a wrong code where there is a right one, and otherwise an everyday word. */
export function fillersFor(probes: Probes): string[] {
  const codeLengths = probes.numerals.map(({ length }) => length);
  const lengths = lengthsAround(probes.lengths);
  const digits = Math.max(...probes.cuts, 0).toString().length;
  const numberLengths = probes.readsNumbers ? [...range(1, digits + 1), ...lengths] : [];
  const wrongCodes = codeLengths.flatMap((length) => ["1234567890".slice(0, length), "0".repeat(length)]);
  return [
    ...wrongCodes,
    ...EVERYDAY.slice(0, 4),
    ...lengths.flatMap(wordsOfLength),
    ...[...new Set([...codeLengths, ...numberLengths])].flatMap((length) => numbersOfLength(length, probes)),
    "",
  ];
}

function lengthsAround(limits: readonly number[]): number[] {
  if (limits.length === 0) return [];
  const short = range(1, Math.max(1, Math.min(EVERY_LENGTH, Math.max(...limits) + 1)));
  const long = limits.flatMap((limit) => range(limit - 1, 3)).filter((each) => each > EVERY_LENGTH && each <= MAX_LINE);
  return [...short, ...long];
}

function wordsOfLength(length: number): string[] {
  if (length === 1) return LETTERS;
  const murmurs = ["hm", "ah", "oh", "zz"].map((start) => start.padEnd(length, start[1]));
  return [...EVERYDAY.filter((word) => word.length === length), ...murmurs];
}

/** From each cut upwards, enough that one is not a numeral that the story knows. */
function numbersOfLength(length: number, { cuts, numerals }: Probes): string[] {
  const tries = numerals.filter((numeral) => numeral.length === length).length + 1;
  const numbers = [1, ...cuts, 0].flatMap((cut) => range(cut, tries));
  return numbers.map((number) => `${number}`.padStart(length, "0")).filter((numeral) => numeral.length === length);
}
