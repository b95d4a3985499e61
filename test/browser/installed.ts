import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/** The path of a browser on this machine. None is ever downloaded. */
export function installed(variable: string, names: string[]): string {
  const onPath = (process.env.PATH ?? "").split(delimiter).flatMap((folder) => names.map((name) => join(folder, name)));
  const path = process.env[variable] || onPath.find((each) => existsSync(each));
  if (!path) throw new Error(`The browser tests need ${names[0]}. Put it on PATH, or its path in ${variable}.`);
  return path;
}
