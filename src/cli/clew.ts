#!/usr/bin/env node
import { main } from "./main.ts";

const args = process.argv.slice(2);
if (args.length > 0) void main(args);
else void import("./menu.ts").then(({ menu }) => menu());
