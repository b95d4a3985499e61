// Installs this working tree in the three ways that users do, in scratch folders, and tries what comes out.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { isBuiltin } from "node:module";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { pathToFileURL } from "node:url";
import { namesIn } from "./names-in.ts";

const scratch = mkdtempSync(join(tmpdir(), "clew-install-"));
const origin = join(scratch, "origin");
const clone = join(scratch, "clone");
const env = {
  ...process.env,
  CLEW_HOME: join(scratch, "home"),
  npm_config_audit: "false",
  npm_config_fund: "false",
  npm_config_prefer_offline: "true",
};
const tally = { passed: 0, failed: 0 };

/** What Finder and editors leave in the folders that the build lists. */
const STRAY_FILES = [
  "scripts/build/.DS_Store",
  "scripts/build/._cli.ts",
  "scripts/build/cli.ts~",
  "src/cli/commands/._play.ts",
  "src/web/pages/._story.tsx",
  "stories/._campus.yaml",
];

const STORY = `clew: 1
title: The Shed
rooms:
  yard: { description: Mud., exits: { east: shed } }
  shed: { description: Rust. }
things:
  lamp: { in: shed }
rules:
  - { after: take lamp, win: Light at last. }
`;

const PROGRAM = `import { createGame, EscapeRoom, loadStory, type Proof, prove, type Reply } from "clew";

const story = loadStory(${JSON.stringify(STORY)});
const proof: Proof = prove(story);
const game = createGame(story, { seed: 1 });
const replies: Reply[] = (proof.walkthrough ?? []).map((line) => game.command(line));
const room = new EscapeRoom();
room.start();
export const results: string[] = [replies[replies.length - 1].status, room.status()];

// @ts-expect-error: this passes only if the types are real.
export const misuse = () => room.command(7);
`;

/** Strict, with the package's own declarations checked too, and neither the DOM's types nor Node's. */
const TSCONFIG = {
  compilerOptions: { strict: true, module: "nodenext", target: "es2022", lib: ["es2022"], types: [] },
  files: ["program.ts"],
};

function run(cwd: string, [program, ...args]: string[], input = ""): string {
  return execFileSync(program, args, { cwd, env, input, encoding: "utf8", stdio: "pipe", timeout: 600_000 });
}

async function check(name: string, work: () => unknown): Promise<boolean> {
  try {
    await work();
    console.log(`ok    ${name}`);
    tally.passed++;
    return true;
  } catch (error) {
    const { message, stdout = "" } = error as Error & { stdout?: string };
    console.log(`FAIL  ${name}\n${message}\n${stdout}`);
    tally.failed++;
    return false;
  }
}

/** Starts a command that prints its address, and fetches its page and all that the page links to. */
async function visit(cwd: string, [program, ...args]: string[]): Promise<void> {
  const child = spawn(program, args, { cwd, env, stdio: ["ignore", "pipe", "inherit"], timeout: 120_000 });
  const closed = once(child, "close");
  try {
    for await (const line of createInterface({ input: child.stdout })) {
      const address = /http:\/\/(?:127\.0\.0\.1|localhost):\d+/.exec(line)?.[0];
      if (!address) continue;
      const page = await (await fetch(address)).text();
      const files = [...page.matchAll(/(?:src|href)="([\w/.-]+\.(?:js|css))"/g)].map(([, path]) => path);
      assert.ok(files.length > 0, `The page loads no script:\n${page}`);
      for (const file of files) {
        const response = await fetch(new URL(file, address));
        assert.ok(response.ok && (await response.text()) !== "", `${file} is not served.`);
      }
      return;
    }
    assert.fail("It printed no address.");
  } finally {
    child.stdout.resume();
    child.kill();
    await closed;
  }
}

/** The packages that the built code loads, which is those that the build did not bundle. */
function packagesLoadedBy(dist: string): string[] {
  const loading = /^import .*"([^".][^"]*)";$|(?:\brequire|\(\s*__filename\))\(\s*"([^".][^"]*)"\)/gm;
  const paths = readdirSync(dist)
    .filter((file) => /\.c?js$/.test(file))
    .flatMap((file) => [...readFileSync(join(dist, file), "utf8").matchAll(loading)])
    .map(([, imported, required]) => imported ?? required)
    .filter((path) => !isBuiltin(path));
  return [...new Set(paths.map((path) => path.split("/", path.startsWith("@") ? 2 : 1).join("/")))].sort();
}

/** Of the manual's `$schema` lines, one must suit a story in this folder. */
function assertSchemaIsDocumented(folder: string): void {
  const lines = [...readFileSync("docs/story-reference.md", "utf8").matchAll(/\$schema=([\w./]+)/g)];
  assert.ok(lines.some(([, path]) => existsSync(join(folder, path))));
}

async function tryInstalled(way: string, source: string): Promise<void> {
  const project = join(scratch, way);
  const installed = join(project, "node_modules/clew");
  const bin = join(project, "node_modules/.bin/clew");
  const clew = (args: string, input?: string) => run(project, [bin, ...args.split(" ")], input);
  const read = (file: string) => readFileSync(resolve(project, file), "utf8");
  mkdirSync(project);
  writeFileSync(join(project, "package.json"), '{ "type": "module" }');
  writeFileSync(join(project, "tsconfig.json"), JSON.stringify(TSCONFIG));
  writeFileSync(join(project, "program.ts"), PROGRAM);
  writeFileSync(join(project, "shed.yaml"), STORY);
  if (!(await check(`${way}: installs`, () => run(project, ["npm", "install", source])))) return;

  const checks: Record<string, () => unknown> = {
    "depends on just what it loads": () => {
      const { dependencies, optionalDependencies } = JSON.parse(read(join(installed, "package.json")));
      const declared = Object.keys({ ...dependencies, ...optionalDependencies }).sort();
      assert.deepEqual(declared, packagesLoadedBy(join(installed, "dist")));
    },
    "plays the bundled games": () => {
      for (const game of ["escape-room", "katacombs", "campus", "gone-away", "dungeon", "maze"]) {
        assert.equal(JSON.parse(clew(`play ${game} --json`)).status, "playing");
      }
    },
    "plays a story file to its end": () => assert.match(clew("play shed.yaml", clew("solve shed.yaml")), /at last/),
    "checks a story file and a bundled story": () => {
      for (const story of ["shed.yaml", "escape-room"]) {
        assert.equal(JSON.parse(clew(`check ${story} --json`)).winnable, true);
      }
    },
    "runs a bundled story's tests": () => assert.match(clew("test escape-room"), /pass/),
    exports: () => {
      clew("export shed.yaml -o shed.html");
      assert.match(read("shed.html"), /<title>The Shed<\/title>/);
    },
    "opens the studio": () => visit(project, [bin, "studio", "shed.yaml", "--no-open", "--port", "0"]),
    serves: () => visit(project, [bin, "serve", "--port", "0", "--database", "arcade.db"]),
    "has types that a strict project accepts": () => run(project, [join(clone, "node_modules/.bin/tsc")]),
    "works as a library": () => {
      const print = 'import { results } from "./program.js"; console.log(...results);';
      assert.equal(run(project, ["node", "--input-type=module", "-e", print]), "won locked\n");
    },
    "has the notices of what it bundles": () => assert.match(read(join(installed, "dist/LICENSES.txt")), /^preact /m),
    "has its schema": () => run(project, ["node", "-e", 'require("clew/story.schema.json")']),
    "has its schema where the manual says": () => assertSchemaIsDocumented(project),
  };
  for (const [name, work] of Object.entries(checks)) await check(`${way}: ${name}`, work);
}

function tryWithoutLibsql(tarball: string): void {
  const project = join(scratch, "without-libsql");
  const clew = (...args: string[]) => run(project, [join(project, "node_modules/.bin/clew"), ...args]);
  mkdirSync(project);
  writeFileSync(join(project, "package.json"), "{}");
  run(project, ["npm", "install", "--cpu=riscv64", tarball]);
  assert.equal(JSON.parse(clew("play", "maze", "--json")).status, "playing");
  assert.throws(() => clew("serve", "--port", "0"), /needs the optional package libsql.*postgres:/);
}

/** Uncommitted work is checked too. */
function commitWorkingTree(): void {
  const files = run(".", ["git", "ls-files", "-z", "--cached", "--others", "--exclude-standard"]).split("\0");
  for (const file of files.filter((each) => existsSync(each))) cpSync(file, join(origin, file));
  run(origin, ["git", "init"]);
  run(origin, ["git", "add", "--all"]);
  const asNobody = ["user.name=check", "user.email=check@invalid", "commit.gpgsign=false"].flatMap((x) => ["-c", x]);
  run(origin, ["git", ...asNobody, "commit", "--message", "The working tree"]);
}

try {
  commitWorkingTree();
  run(scratch, ["git", "clone", origin, clone]);
  for (const file of STRAY_FILES) writeFileSync(join(clone, file), "\0");
  if (await check("clone: installs, among stray files", () => run(clone, ["npm", "install"]))) {
    for (const file of STRAY_FILES) rmSync(join(clone, file));
    await check("clone: has its schema where the manual says", () => assertSchemaIsDocumented(clone));
    await check("clone: is left unchanged", () => assert.equal(run(clone, ["git", "status", "--short"]), ""));
    await check("clone: plays", () =>
      assert.match(run(clone, ["npx", "--no", "clew", "play", "katacombs"]), /SHOREDITCH/),
    );
    if (await check("clone: packs", () => run(clone, ["npm", "pack", "--pack-destination", scratch]))) {
      const tarball = join(scratch, `${namesIn(scratch, ".tgz")[0]}.tgz`);
      await tryInstalled("tarball", tarball);
      await check("tarball: plays where libsql has no build, and says why it cannot serve", () =>
        tryWithoutLibsql(tarball),
      );
    }
    await tryInstalled("git", `git+${pathToFileURL(origin)}`);
  }
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
console.log(`${tally.passed} passed, ${tally.failed} failed`);
if (tally.failed > 0) process.exitCode = 1;
