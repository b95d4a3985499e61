import { build } from "esbuild";

// The page that `clew studio` serves, the script of the studio as one file, and the worker of both.
await build({
  entryPoints: {
    index: "src/web/studio/index.html",
    main: "src/web/studio/main.tsx",
    standalone: "src/web/studio/standalone/main.tsx",
    worker: "src/web/studio/worker.ts",
  },
  outdir: "dist/studio",
  bundle: true,
  minify: true,
  loader: { ".html": "copy", ".yaml": "text", ".svg": "text" },
  target: ["chrome117", "firefox128", "safari17"],
});
