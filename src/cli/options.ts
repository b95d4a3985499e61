import { InvalidArgumentError, Option } from "commander";
import { MAX_SEED } from "../core/chance.ts";

/** A parser for an option's value. */
export function wholeNumber(least: number, most: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`Give a whole number from ${least} to ${most}.`);
  };
}

export function seedOption(): Option {
  return new Option("--seed <number>", "fix the chance, so that the game repeats").argParser(wholeNumber(0, MAX_SEED));
}

export function timeLimitOption(): Option {
  return new Option("--time-limit <seconds>", "give up, undecided, after this long")
    .argParser((text) => {
      if (/^\d*\.?\d+$/.test(text) && Number(text) > 0) return Number(text);
      throw new InvalidArgumentError("Give a number of seconds above 0, such as 30 or 0.5.");
    })
    .default(60);
}

const MAX_PROFILE_NAME = 40;

export function profileName(text: string): string {
  const name = text.normalize("NFC").replace(/\s+/g, " ").trim();
  if (name !== "" && [...name].length <= MAX_PROFILE_NAME && !/\p{Cc}/u.test(name)) return name;
  throw new InvalidArgumentError(`A name has 1 to ${MAX_PROFILE_NAME} characters, all printable.`);
}

export function profileOption(description: string): Option {
  return new Option("--profile <name>", description).argParser(profileName);
}
