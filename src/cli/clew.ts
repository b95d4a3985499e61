#!/usr/bin/env node
// npx keeps its link to a command, so this file is still run directly wherever it once was the bin.

import { main } from "./main.ts";

const args = process.argv.slice(2);
if (args.length > 0) void main(args);
else void import("./menu.ts").then(({ menu }) => menu());
