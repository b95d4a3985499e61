import type { Numeral } from "../language.ts";

const UNITS = `zero one two three four five six seven eight nine ten
  eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen`.split(/\s+/);
const TENS = "twenty thirty forty fifty sixty seventy eighty ninety".split(" ");
const ODD_ORDINALS = new Map(
  Object.entries({
    one: "first",
    two: "second",
    three: "third",
    five: "fifth",
    eight: "eighth",
    nine: "ninth",
    twelve: "twelfth",
  }),
);
/** From here on, a number is written in digits. */
const SPELT_BELOW = 100;

export function cardinal(number: number): string {
  if (number >= SPELT_BELOW) return `${number}`;
  if (number < UNITS.length) return UNITS[number];
  const tens = TENS[Math.floor(number / 10) - 2];
  return number % 10 === 0 ? tens : `${tens}-${UNITS[number % 10]}`;
}

export function ordinal(number: number): string {
  if (number < SPELT_BELOW) {
    return cardinal(number).replace(/[a-z]+$/, (last) => ODD_ORDINALS.get(last) ?? `${last.replace(/y$/, "ie")}th`);
  }
  const isTeen = Math.floor(number / 10) % 10 === 1;
  return `${number}${(!isTeen && ["", "st", "nd", "rd"][number % 10]) || "th"}`;
}

let numerals: Map<string, Numeral> | undefined;

function spellAll(): Map<string, Numeral> {
  const spelt = new Map<string, Numeral>([
    ["couple", { value: 2, isOrdinal: false }],
    ["dozen", { value: 12, isOrdinal: false }],
  ]);
  for (let value = 0; value < SPELT_BELOW; value++) {
    spelt.set(cardinal(value).replace("-", ""), { value, isOrdinal: false });
    spelt.set(ordinal(value).replace("-", ""), { value, isOrdinal: true });
  }
  return spelt;
}

export function numberIn(word: string): Numeral | undefined {
  const digits = /^(\d{1,9})(st|nd|rd|th)?$/.exec(word);
  if (digits) return { value: Number(digits[1]), isOrdinal: digits[2] !== undefined };
  numerals ??= spellAll();
  return numerals.get(word);
}
