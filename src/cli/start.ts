#!/usr/bin/env node
// Built on its own as CommonJS, which Node starts sooner than a module.

import { Precompiled } from "./precompiled.ts";

const args = process.argv.slice(2);
if (args[0] === "play") void new Precompiled("play", import.meta.dirname).exports.main(args);
else void import("./clew.js");
