import { namesIn } from "./names-in.ts";

// Each file in scripts/build/ makes one part of dist/ and needs no other part.
await Promise.all(namesIn("scripts/build", ".ts").map((part) => import(`./build/${part}.ts`)));
