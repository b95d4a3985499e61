import type { BundledStory } from "clew:catalogue";
import { createHash } from "node:crypto";
import { mkdir, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { build, type Plugin } from "esbuild";
import { filesBeside } from "../../src/storage/story-files.ts";
import { loadStory } from "../../src/story/load.ts";
import { bundledStories } from "../bundled-stories.ts";
import { namesIn } from "../names-in.ts";

/** The package's `bin`. */
const LAUNCHER = '#!/usr/bin/env node\nimport("./clew.js");\n';

/** A single other character doubles a text's size in memory, and slows its reading. */
function inAscii(code: string): string {
  return code.replace(/[\u0080-\uffff]/g, (c) => `\\u${c.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

/** So that playing a bundled story runs neither YAML nor the compiler. */
async function compileStory({ name, file }: Omit<BundledStory, "title">): Promise<BundledStory> {
  const path = `stories/${file}`;
  const story = loadStory(await readFile(path, "utf8"), path, filesBeside(path));
  await writeFile(`dist/stories/${name}.json`, inAscii(JSON.stringify(story)));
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

await mkdir("dist/stories", { recursive: true });
const stories = await Promise.all(bundledStories().map(compileStory));
const compilerHash = await hashCompiler();
const { metafile } = await build({
  entryPoints: ["src/cli/clew.ts"],
  outdir: "dist",
  // Beside clew.js, so that `import.meta.dirname` is dist/ in all of the command's code.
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
  // CommonJS libraries ask for Node's own modules with `require`.
  banner: { js: 'const require = process.getBuiltinModule("module").createRequire(import.meta.url);' },
  plugins: [catalogue(namesIn("src/cli/commands", ".ts"))],
  metafile: true,
});
await writeFile("dist/clew.cjs", LAUNCHER, { mode: 0o755 });
for (const file of await readdir("dist")) {
  const isStale = /\.(js|bin)$/.test(file) && file !== "index.js" && !(`dist/${file}` in metafile.outputs);
  if (isStale) await rm(`dist/${file}`, { force: true });
}
