import type { BundledStory } from "clew:catalogue";
import { createHash } from "node:crypto";
import { mkdir, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { basename } from "node:path";
import { build, type OutputFile, type Plugin, transform } from "esbuild";
import { winsBeside } from "../../src/cli/regtest/wins-beside.ts";
import { filesBeside } from "../../src/storage/story-files.ts";
import { loadStory } from "../../src/story/load.ts";
import { bundledStories } from "../bundled-stories.ts";
import { namesIn } from "../names-in.ts";

/** npx keeps its link to a command, so dist/clew.js is still run wherever it once was the `bin`. */
const FORMER_BIN = '#!/usr/bin/env node\nimport "./clew.cjs";\n';

/** A single other character doubles a text's size in memory, and slows its reading. */
function inAscii(code: string): string {
  return code.replace(/[\u0080-\uffff]/g, (c) => `\\u${c.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

/** So that playing a bundled story runs neither YAML nor the compiler. */
async function compileStory({ name, file }: Omit<BundledStory, "title">): Promise<BundledStory> {
  const path = `stories/${file}`;
  const story = loadStory(await readFile(path, "utf8"), path, filesBeside(path));
  await writeFile(
    `dist/stories/${name}.json`,
    inAscii(JSON.stringify({ ...story, knownWins: winsBeside(story, path) })),
  );
  return { name, file, title: story.title };
}

/** Serves the module that src/cli/catalogue.d.ts describes. */
function catalogue(commandNames: string[]): Plugin {
  const commands = commandNames.map((name) => `"${name}": () => import("./src/cli/commands/${name}.ts")`);
  const contents = `export const commands = {${commands}};
    export const stories = ${JSON.stringify(stories)};
    export const compilerHash = "${compilerHash}";`;
  return {
    name: "catalogue",
    setup(bundle) {
      bundle.onResolve({ filter: /^clew:catalogue$/ }, () => ({ path: "catalogue", namespace: "clew" }));
      bundle.onLoad({ filter: /./, namespace: "clew" }, () => ({ contents, resolveDir: "." }));
    },
  };
}

/** The compiler imports from no other layers than these two, and the lock file names its libraries. */
async function hashCompiler(): Promise<string> {
  const hash = createHash("sha256").update(await readFile("package-lock.json"));
  for (const layer of ["src/core", "src/story"]) {
    const files = (await readdir(layer, { recursive: true })).filter((file) => /\.\w+$/.test(file));
    for (const file of files.sort()) hash.update(await readFile(`${layer}/${file}`));
  }
  return hash.digest("hex");
}

/** esbuild splits only ES modules, and Node starts a fifth sooner on CommonJS. */
async function writeAsCommonJs({ path, text }: OutputFile): Promise<void> {
  const { code } = await transform(text, {
    format: "cjs",
    supported: { "dynamic-import": false },
    define: { "import.meta.dirname": "__dirname", "import.meta.filename": "__filename" },
    // esbuild exports through getters, which would be called at each use of another chunk's constant.
    footer: "module.exports = { ...module.exports, __esModule: true };",
    // Names are kept, and lines short, for the sake of a stack trace.
    minifyWhitespace: true,
    lineLimit: 200,
  });
  await writeFile(path, code, { mode: code.startsWith("#!") ? 0o755 : 0o644 });
}

await mkdir("dist/stories", { recursive: true });
const stories = await Promise.all(bundledStories().map(compileStory));
const compilerHash = await hashCompiler();
const { outputFiles } = await build({
  entryPoints: ["src/cli/clew.ts"],
  outdir: "dist",
  outExtension: { ".js": ".cjs" },
  // Beside clew.cjs, so that `import.meta.dirname` is dist/ in all of the command's code.
  chunkNames: "cli-[name]-[hash]",
  bundle: true,
  splitting: true,
  format: "esm",
  platform: "node",
  target: "node20.19",
  external: ["libsql", "pg"],
  loader: { ".yaml": "text" },
  // The same parser as ES modules, so that what is not used is left out.
  alias: { yaml: "./node_modules/yaml/browser/index.js" },
  plugins: [catalogue(namesIn("src/cli/commands", ".ts"))],
  write: false,
});
await Promise.all(outputFiles.map(writeAsCommonJs));
await writeFile("dist/clew.js", FORMER_BIN, { mode: 0o755 });
const current = ["index.js", "clew.js", ...outputFiles.map(({ path }) => basename(path))];
for (const file of await readdir("dist")) {
  if (/\.(c?js|bin)$/.test(file) && !current.includes(file)) await rm(`dist/${file}`, { force: true });
}
