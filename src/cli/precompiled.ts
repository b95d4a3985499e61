/**
 * Most of a start-up is V8 reading and compiling code. So `clew play` and the story compiler are each built a second
 * time, as one script with its bytecode beside it. On a Node other than the one that built them, they run without.
 */

import { existsSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { Script } from "node:vm";

interface Exports {
  play: typeof import("./main.ts");
  compiler: typeof import("../story/load.ts");
}

export type ScriptName = keyof Exports;

export class Precompiled<Name extends ScriptName> {
  readonly bytecodeFile: string;
  readonly script: Script;
  readonly exports: Exports[Name];

  constructor(name: Name, dirname: string) {
    const filename = `${dirname}/${name}.js`;
    this.bytecodeFile = `${dirname}/${name}-${process.platform}-${process.arch}-${process.versions.v8}.bin`;
    const cachedData = existsSync(this.bytecodeFile) ? readFileSync(this.bytecodeFile) : undefined;
    this.script = new Script(readFileSync(filename, "latin1"), { filename, cachedData });
    // The script's value is a function of `require` and `import.meta`.
    this.exports = this.script.runInThisContext()(createRequire(filename), { dirname, filename });
  }
}
