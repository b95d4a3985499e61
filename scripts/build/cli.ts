import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { mkdir, mkdtemp, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { type BuildOptions, build, type Plugin } from "esbuild";
import type { ScriptName } from "../../src/cli/precompiled.ts";
import { loadStory } from "../../src/story/load.ts";
import { namesIn } from "../names-in.ts";

const FOR_NODE = {
  bundle: true,
  platform: "node",
  target: "node20.19",
  external: ["libsql", "pg"],
  loader: { ".yaml": "text" },
  // The same parser as ES modules, so that what is not used is left out.
  alias: { yaml: "./node_modules/yaml/browser/index.js" },
} satisfies BuildOptions;

async function removeFromDist(isStale: (file: string) => boolean): Promise<void> {
  for (const file of (await readdir("dist")).filter(isStale)) await rm(`dist/${file}`, { force: true });
}

/** A single other character doubles a text's size in memory, and slows its reading. */
function inAscii(code: string): string {
  return code.replace(/[\u0080-\uffff]/g, (c) => `\\u${c.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

/** So that playing a bundled story runs neither YAML nor the compiler. */
async function compileStory(name: string): Promise<{ name: string; title: string }> {
  const story = loadStory(await readFile(`stories/${name}.yaml`, "utf8"), `stories/${name}.yaml`);
  await writeFile(`dist/stories/${name}.json`, inAscii(JSON.stringify(story)));
  return { name, title: story.title };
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

async function buildCommands(): Promise<void> {
  await build({
    ...FOR_NODE,
    entryPoints: ["src/cli/start.ts"],
    outfile: "dist/clew.cjs",
    define: { "import.meta.dirname": "__dirname" },
    external: ["./clew.js"],
  });
  const { metafile } = await build({
    ...FOR_NODE,
    entryPoints: ["src/cli/clew.ts"],
    outdir: "dist",
    // Beside clew.js, so that `import.meta.dirname` is dist/ in all of the command's code.
    chunkNames: "cli-[name]-[hash]",
    splitting: true,
    format: "esm",
    // CommonJS libraries ask for Node's own modules with `require`.
    banner: { js: 'const require = process.getBuiltinModule("module").createRequire(import.meta.url);' },
    plugins: [catalogue(namesIn("src/cli/commands", ".ts"))],
    metafile: true,
  });
  await removeFromDist((file) => file.startsWith("cli-") && !(`dist/${file}` in metafile.outputs));
}

/** See src/cli/precompiled.ts. Returns the script. */
async function buildScript(name: ScriptName, entry: string, plugins: Plugin[] = []): Promise<string> {
  const { outputFiles } = await build({
    ...FOR_NODE,
    entryPoints: [entry],
    format: "cjs",
    banner: { js: '(function (require, importMeta) { "use strict"; const module = {};' },
    footer: { js: "return module.exports; })" },
    supported: { "dynamic-import": false },
    define: { "import.meta": "importMeta" },
    minifyWhitespace: true,
    lineLimit: 200,
    plugins,
    write: false,
  });
  const script = inAscii(outputFiles[0].text);
  await writeFile(`dist/${name}.js`, script);
  return script;
}

async function keepBytecode(): Promise<void> {
  const home = await mkdtemp(join(tmpdir(), "clew-build-"));
  const files = stories.map(({ name }) => `stories/${name}.yaml`);
  const node = (...args: string[]) =>
    execFileSync(process.execPath, args, { input: "", env: { ...process.env, CLEW_HOME: home } });
  // Fills the cache. Compiling sets V8's flags, and bytecode kept after that would be refused by Node 22.
  node("dist/clew.cjs", "play", files[0]);
  node("--import", "tsx", "scripts/keep-bytecode.ts", ...files);
  await rm(home, { recursive: true });
}

await mkdir("dist/stories", { recursive: true });
// V8 would not notice that bytecode belongs to an earlier script of the same length.
await removeFromDist((file) => file.endsWith(".bin"));
const stories = await Promise.all(namesIn("stories", ".yaml").map(compileStory));
const compiler = await buildScript("compiler", "src/story/load.ts");
const compilerHash = createHash("sha256").update(compiler).digest("hex");
await Promise.all([buildCommands(), buildScript("play", "src/cli/main.ts", [catalogue(["play"])])]);
await keepBytecode();
