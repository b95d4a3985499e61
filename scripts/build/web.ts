import { build } from "esbuild";
import { namesIn } from "../names-in.ts";

// The players that `clew export` puts in a page: a script and a style sheet for each.
await build({
  entryPoints: namesIn("src/web/pages", ".tsx").map((name) => `src/web/pages/${name}.tsx`),
  outdir: "dist/web",
  bundle: true,
  minify: true,
  target: ["chrome117", "firefox128", "safari17"],
});
