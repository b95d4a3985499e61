import type { BundledStory } from "clew:catalogue";
import { spawn } from "node:child_process";
import { createHash } from "node:crypto";
import { once } from "node:events";
import { accessSync, constants } from "node:fs";
import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { dirname, resolve } from "node:path";
import { getRequestListener } from "@hono/node-server";
import { tryTo } from "../../storage/text-file.ts";
import type { Welcome } from "../../web/studio/file/protocol.ts";
import { CliError } from "../errors.ts";
import { out, warn } from "../output.ts";
import { bundledStory, readStorySource } from "../stories.ts";
import { copyFolder, hasFolder, mainFileIn } from "../story-copy.ts";
import { isTaken } from "../story-file.ts";
import { type Asset, studioApp } from "./app.ts";
import { Keys } from "./keys.ts";
import { builtFile, supplyFiles } from "./page.ts";
import { SharedFolder } from "./shared-folder.ts";

export interface StudioOptions {
  open: boolean;
  port?: number;
}

const LOOPBACK = "127.0.0.1";
/** Below the ports that systems hand out to outgoing connections. */
const PORTS = { first: 20_000, count: 10_000 };

/** Serves the studio until the command is stopped. */
export async function openStudio(story: string, options: StudioOptions): Promise<void> {
  const { name, original } = await chooseFile(story);
  const folder = new SharedFolder(name);
  const digest = createHash("sha256").update(resolve(name)).digest();
  const about = { name, original, id: digest.toString("hex", 0, 12) };

  const server = createServer();
  // A browser keeps unsaved text by port, so a file gets the same port each time.
  await listen(server, options.port, PORTS.first + (digest.readUInt32BE() % PORTS.count));
  const host = `${LOOPBACK}:${(server.address() as AddressInfo).port}`;
  const keys = new Keys();
  server.on("request", getRequestListener(studioApp({ folder, about, keys, host, assets: readAssets() }).fetch));

  // With a handler, a signal waits for a save that is under way.
  const stopped = new Promise((stop) => {
    for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, stop);
  });
  out.print(`The studio for ${name} is at:`);
  out.write(out.paint(`http://${host}/#${keys.token}`, "cyan"));
  out.print("Whoever has this link on this computer can change the story. Press Ctrl-C to stop.");
  if (options.open) openBrowser(`http://${host}/#${keys.issueTicket()}`);

  await stopped;
  server.close();
  server.closeAllConnections();
  out.print("The studio has stopped.");
}

async function chooseFile(story: string): Promise<Pick<Welcome, "name" | "original">> {
  const bundled = bundledStory(story);
  if (bundled && hasFolder(bundled)) return { name: ownFolder(bundled) };
  const name = bundled ? `my-${bundled.name}.yaml` : story;
  if (isTaken(name)) {
    if (bundled) out.print(`Opening your copy of ${bundled.title}. For a fresh copy, rename ${name} first.`);
    return { name };
  }
  // A bare word is more likely a slip than a new file's name.
  if (!bundled && !/[./\\]/.test(story)) {
    await readStorySource(story).catch(({ message }: CliError) => {
      throw new CliError(`${message}\nTo start a new story: clew studio ${story}.yaml`);
    });
  }
  tryTo(`create ${name}`, () => accessSync(dirname(name), constants.W_OK));
  return { name, original: bundled && { title: bundled.title, text: (await readStorySource(story)).text } };
}

/** The page can begin only one file, so a folder is copied before the page opens. Returns the copy's main file. */
function ownFolder(story: BundledStory): string {
  const folder = `my-${story.name}`;
  if (isTaken(folder)) out.print(`Opening your copy of ${story.title}. For a fresh copy, rename ${folder} first.`);
  else out.print(`${story.title} stays as it is. Your own copy is ${copyFolder(story, folder)}.`);
  return mainFileIn(folder, story);
}

async function listen(server: Server, asked: number | undefined, usual: number): Promise<void> {
  const at = (port: number) => once(server.listen(port, LOOPBACK), "listening");
  try {
    await (asked === undefined ? at(usual).catch(() => at(0)) : at(asked));
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    const cause = code === "EADDRINUSE" ? "another program is using it" : message;
    throw new CliError(`Cannot listen on port ${asked ?? usual}: ${cause}.`);
  }
}

function readAssets(): Map<string, Asset> {
  const asset = (file: string, type: string) => ({ type, body: builtFile(`studio/${file}`) });
  return new Map([
    ["/", asset("index.html", "text/html")],
    ["/main.js", asset("main.js", "text/javascript")],
    ["/main.css", asset("main.css", "text/css")],
    ["/supplies.json", { type: "application/json", body: JSON.stringify(supplyFiles()) }],
  ]);
}

const OPENERS: Partial<Record<NodeJS.Platform, string[]>> = {
  darwin: ["open"],
  win32: ["cmd", "/c", "start", ""],
};

function openBrowser(link: string): void {
  const [program, ...args] = OPENERS[process.platform] ?? ["xdg-open"];
  const failed = () => warn("No browser could be opened. Copy the link into one.");
  spawn(program, [...args, link], { stdio: "ignore", detached: true, windowsHide: true })
    .on("error", failed)
    .on("exit", (status) => status && failed())
    .unref();
}
