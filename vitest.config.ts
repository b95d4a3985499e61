import { readFileSync } from "node:fs";
import { defineConfig, type Plugin, type TestProjectConfiguration } from "vitest/config";

const LONG = "test/**/*.long.test.ts";

const storiesAsText: Plugin = {
  name: "stories-as-text",
  enforce: "pre",
  load: (id) => (/\.(yaml|svg)$/.test(id) ? `export default ${JSON.stringify(readFileSync(id, "utf8"))};` : undefined),
};

function project(name: string, include: string[], exclude: string[] = []): TestProjectConfiguration {
  // Loading the engine afresh for each file takes longer than most files' tests.
  const sharing = { isolate: false, restoreMocks: true, unstubEnvs: true, setupFiles: "test/support/between-files.ts" };
  return { plugins: [storiesAsText], test: { name, include, exclude, ...sharing, testTimeout: 60_000 } };
}

export default defineConfig({
  test: {
    projects: [project("quick", ["test/**/*.test.ts"], [LONG]), project("long", [LONG])],
    // Tests of the command line run the built command.
    globalSetup: ["test/build-first.ts"],
    maxWorkers: "100%",
  },
});
