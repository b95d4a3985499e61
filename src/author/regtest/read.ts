import { MAX_SEED, readSeed } from "../../core/chance.ts";
import { checkIncludes } from "./includes.ts";
import { regexOf } from "./regex.ts";
import { type Check, type Entry, isPartial, linesOf, type Script, ScriptError, type Test } from "./script.ts";

export const MAX_SCRIPT_BYTES = 5_000_000;
const MAX_REGEX = 5_000;

/** They tell RegTest which program to run. Here the story is named on the command line, and nothing is run. */
const UNUSED_OPTIONS = ["game", "interpreter", "remformat"];

/** Throws a `ScriptError` at the first fault. A file with no tests in it is not one. */
export function readScript(text: string): Script {
  const script: Script = { pre: [], tests: [], warnings: [] };
  const names = new Map<string, number>();
  linesOf(text).forEach((written, index) => {
    const [source, line] = [written.trim(), index + 1];
    const test = script.tests.at(-1);
    if (source === "" || source.startsWith("#")) return;
    if (source.startsWith("**")) readOption(source, line, test ?? script);
    else if (source.startsWith("*")) script.tests.push(readHeading(source, line, names));
    else if (!test) throw new ScriptError(line, 'This line belongs to no test. Begin one above it, with "* its name".');
    else if (source.startsWith(">")) test.steps.push(readEntry(source.slice(1), line));
    else addCheck(readCheck(source, line), test, script);
  });
  checkIncludes(script);
  return script;
}

function readOption(source: string, line: number, owner: Script | Test): void {
  const colon = source.indexOf(":");
  const [name, value] = [source.slice(2, Math.max(colon, 2)).trim().toLowerCase(), source.slice(colon + 1).trim()];
  if (name === "pre" || name === "precommand") {
    owner.pre ??= [];
    if (value !== "") owner.pre.push(readEntry(value, line));
  } else if (name === "seed") {
    owner.seed = readSeed(value);
    if (owner.seed === undefined) {
      throw new ScriptError(line, `A seed is a whole number from 0 to ${MAX_SEED}.`);
    }
  } else if (name === "checkclass") {
    throw new ScriptError(line, "Check classes are Python programs, which Clew does not run. Remove this line.");
  } else if (!UNUSED_OPTIONS.includes(name)) {
    throw new ScriptError(
      line,
      'A line that starts with "**" is an option: "** pre: COMMAND", "** seed: N", "** game:" or "** interpreter:". ' +
        "To check for text that starts with stars, leave them out.",
    );
  }
}

function readHeading(source: string, line: number, names: Map<string, number>): Test {
  const name = source.slice(1).trim();
  if (name === "") throw new ScriptError(line, 'A test needs a name after its "*".');
  if (names.has(name))
    throw new ScriptError(line, `There is already a test called "${name}", at line ${names.get(name)}.`);
  names.set(name, line);
  return { name, line, opening: [], steps: [] };
}

/** What follows a ">" or a "** pre:". */
function readEntry(source: string, line: number): Entry {
  const [prefix, kind] = /^\{(\w*)\}/.exec(source) ?? ["", "line"];
  const rest = source.slice(prefix.length).trim();
  if (kind.toLowerCase() === "line") return { line, command: rest, checks: [] };
  if (kind.toLowerCase() === "include") return { line, include: rest };
  throw new ScriptError(line, `A story takes only lines of text, so "${prefix}" cannot be used. Write "> COMMAND".`);
}

function readCheck(source: string, line: number): Check {
  const check = { line, source, count: 1, invert: false, vital: false, status: false };
  const prefixes = /(?:!|\{([a-z]+)(?:\s*=([^{}]*))?\})\s*/iy;
  let start = 0;
  for (let found = prefixes.exec(source); found; found = prefixes.exec(source)) {
    const [prefix, name = "invert", value] = found;
    const word = name.toLowerCase();
    if (word === "count") {
      if (!/^\s*0*[1-9]\d*\s*$/.test(value ?? "")) {
        throw new ScriptError(line, 'A count is a whole number from 1, as in {count=2}. For "never", use "!".');
      }
      check.count = Number(value);
    } else if ((word === "invert" || word === "vital" || word === "status") && value === undefined) check[word] = true;
    else {
      throw new ScriptError(
        line,
        `${prefix.trim()} is not one of the prefixes {invert}, {vital}, {status} and {count=N}. ` +
          'To check for text that starts with a brace, put "/\\" before it.',
      );
    }
    start = prefixes.lastIndex;
  }
  const rest = source.slice(start);
  if (rest === "" || rest === "/") throw new ScriptError(line, "This check has no text to look for.");
  return { ...check, wanted: rest.startsWith("/") ? readRegex(rest.slice(1).trim(), line) : rest };
}

function readRegex(source: string, line: number): RegExp {
  if (source.length > MAX_REGEX) throw new ScriptError(line, `A regular expression can have ${MAX_REGEX} characters.`);
  try {
    return regexOf(source);
  } catch (error) {
    const cause = (error as Error).message.split(": ").at(-1)?.toLowerCase();
    throw new ScriptError(line, `This is not a regular expression: ${cause}.`);
  }
}

function addCheck(check: Check, test: Test, { warnings }: Script): void {
  const step = test.steps.at(-1);
  const unused = (message: string) => void warnings.push({ line: check.line, message });
  if (step && "include" in step) unused("A check straight after an include is ignored. Put it in the included test.");
  else (step?.checks ?? test.opening).push(check);
  if (!step && isPartial(test)) unused("An included test's checks of the opening are ignored.");
}
