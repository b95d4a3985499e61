import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { buildSync } from "esbuild";
import { everyday } from "../test/support/everyday.ts";

const RUNS = 3;
const TIME_LIMIT = 60;

/** A story's text, and its other files as `loadStory` reads them. */
function storiesIn(folder: string) {
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const name = basename(entry.name, ".yaml");
    if (entry.isFile())
      return name === entry.name ? [] : { name, text: readFileSync(join(folder, entry.name), "utf8") };
    const own = join(folder, name);
    const paths = readdirSync(own, { recursive: true, encoding: "utf8" }).filter((path) => /\.(yaml|svg)$/.test(path));
    const read = (path: string) => readFileSync(join(own, path), path.endsWith(".yaml") ? "utf8" : "base64");
    return { name, text: read(`${name}.yaml`), files: Object.fromEntries(paths.map((path) => [path, read(path)])) };
  });
}

/** The median times, the peak memory and the value of an expression about `story`. Every run is a new process. */
function measured({ text, files = {} }, expression: string) {
  const contents = `import { createGame, loadStory, prove } from "./dist/index.js";
    const files = ${JSON.stringify(files)};
    const story = loadStory(${JSON.stringify(text)}, "story", (path) => files[path]);
    const [start, before] = [performance.now(), process.cpuUsage()];
    const value = ${expression};
    const { user, system } = process.cpuUsage(before);
    const [cpu, clock] = [(user + system) / 1e6, (performance.now() - start) / 1e3];
    console.log(JSON.stringify({ value, cpu, clock, kilobytes: process.resourceUsage().maxRSS }));`;
  const input = buildSync({ stdin: { contents, resolveDir: "." }, bundle: true, write: false }).outputFiles[0].text;
  // Linux hands a parent's peak on to its child. A shell in between starts the count afresh.
  const run = () => execFileSync("sh", ["-c", '"$0" -; exit', process.execPath], { input, encoding: "utf8" });
  const runs = Array.from({ length: RUNS }, () => JSON.parse(run())).sort((one, other) => one.cpu - other.cpu);
  const { value, cpu, clock } = runs[RUNS >> 1];
  const megabytes = Math.round((Math.max(...runs.map(({ kilobytes }) => kilobytes)) * 1024) / 1e6);
  return { value, cpu: +cpu.toFixed(2), clock: +clock.toFixed(2), megabytes };
}

function verdictOf({ winnable, complete, deadEnds }): string {
  if (!complete) return winnable ? "won, undecided" : "undecided";
  if (!winnable) return "unwinnable";
  return deadEnds.length === 0 ? "clean" : `dead ends: ${deadEnds.length}`;
}

const stories = [
  ...storiesIn("test/prover/games"),
  ...storiesIn("stories"),
  ...[24, 60, 300].map((rooms) => ({ name: `everyday ${rooms}`, text: everyday(rooms) })),
];

console.log(`A proof, limited to ${TIME_LIMIT} s, and a first HINT: the median and the peak of ${RUNS} cold runs.`);
const rows = stories.map((story) => {
  const proof = measured(story, `prove(story, { timeLimit: ${TIME_LIMIT} })`);
  const hint = measured(story, 'createGame(story, { seed: 1 }).command("hint").text');
  const figures = {
    "proof s": proof.clock,
    "proof CPU s": proof.cpu,
    "proof MB": proof.megabytes,
    "HINT CPU s": hint.cpu,
  };
  // The start of the hint shows whether the time bought any advice.
  return [story.name, { verdict: verdictOf(proof.value), ...figures, hint: hint.value.slice(0, 30) }];
});
console.table(Object.fromEntries(rows));
