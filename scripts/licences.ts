// The build copies libraries into dist/, and their licences ask that their notices go with them.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename } from "node:path";

const read = (path: string) => readFileSync(path, "utf8");
const manifestOf = (folder: string) => JSON.parse(read(`${folder}/package.json`));

const sources = readdirSync("src", { recursive: true, encoding: "utf8" })
  .filter((file) => /^[^.].*\.tsx?$/.test(basename(file)))
  .map((file) => read(`src/${file}`))
  .join("\n");
const isImported = (name: string) => new RegExp(`(from |import\\()"${name}["/]`).test(sources);
const isNeverBundled = (name: string) => name === "pg";

const { dependencies, devDependencies } = manifestOf(".");
const libraries = new Set(
  Object.keys({ ...dependencies, ...devDependencies }).filter((name) => isImported(name) && !isNeverBundled(name)),
);
for (const name of libraries) {
  for (const needed of Object.keys(manifestOf(`node_modules/${name}`).dependencies ?? {})) libraries.add(needed);
}

const notices = [...libraries].sort().map((name) => {
  const folder = `node_modules/${name}`;
  const files = readdirSync(folder).filter((file) => /^(licen[cs]e|notice)/i.test(file));
  return [`${name} (${manifestOf(folder).license})`, ...files.map((file) => read(`${folder}/${file}`).trim())];
});
writeFileSync("dist/LICENSES.txt", `${notices.map((lines) => lines.join("\n\n")).join(`\n\n${"-".repeat(80)}\n\n`)}\n`);
