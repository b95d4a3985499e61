import { stories as bundled } from "clew:catalogue";
import { readFileSync } from "node:fs";
import { isIPv6 } from "node:net";
import { networkInterfaces } from "node:os";
import { join } from "node:path";
import { inspect } from "node:util";
import { Catalogue, type NamedStory } from "../../server/catalogue.ts";
import { describeLocation } from "../../server/database/location.ts";
import type { Pages } from "../../server/http/app.ts";
import { startServer } from "../../server/server.ts";
import { isLoopback } from "../online/address.ts";
import { out, warn } from "../output.ts";
import { compiledForm } from "../stories.ts";
import { studioPage } from "../studio/page.ts";
import { databaseLocation, failSetup } from "./database.ts";
import { readStoryFolder, type StoryFolder } from "./story-folder.ts";

export interface ServeOptions {
  port: number;
  host: string;
  stories?: string;
  database?: string;
  url?: URL;
  trustProxy?: number;
}

const SIGNALS = ["SIGINT", "SIGTERM"] as const;

export async function serve({ port, host, url, trustProxy: proxies, ...options }: ServeOptions): Promise<void> {
  const database = databaseLocation(options.database);
  const stories: NamedStory[] = bundled.map((each) => ({ name: each.name, story: compiledForm(each) }));
  const folder =
    options.stories === undefined
      ? undefined
      : await readStoryFolder(options.stories, new Catalogue(stories).entries(Date.now()));
  stories.push(...(folder?.offered ?? []));
  const log = (fault: unknown) => warn(`${new Date().toISOString()} ${inspect(fault)}`);
  const pages = await arcadePages();
  const server = await startServer({ port, host, url, proxies, database, stories, pages, log }).catch(failSetup);

  const stopped = nextSignal();
  const addresses = url ? [url.origin] : [];
  addresses.push(...hostsOf(host).map((each) => `http://${isIPv6(each) ? `[${each}]` : each}:${server.port}`));
  out.print(`The arcade is open at ${addresses.join(" and ")}`, "bold");
  out.write(out.paint(`Accounts, scores and saves are kept in ${describeLocation(database)}`));
  if (!url && isLoopback(host)) out.print("Only this machine can reach it. To let others in, add --host 0.0.0.0.");
  else if (url?.protocol !== "https:") warn("Without HTTPS, others on the network can read passwords as they pass.");
  if (folder) report(folder);
  out.print("Ctrl-C stops it.");

  await stopped;
  await server.close();
  out.print("The arcade is closed.");
  // Work that outlasted the grace, or a connection to a silent database, would keep the process alive.
  process.exit();
}

/** A second signal finds nobody listening, and ends the process at once. */
function nextSignal(): Promise<void> {
  return new Promise((resolve) => {
    const stop = () => {
      for (const signal of SIGNALS) process.off(signal, stop);
      resolve();
    };
    for (const signal of SIGNALS) process.on(signal, stop);
  });
}

function report({ offered, leftOut }: StoryFolder): void {
  if (offered.length > 0) out.print(`Stories from the folder: ${offered.map(({ name }) => name).join(", ")}`);
  else if (leftOut.length === 0) warn("There are no story files (.yaml) in the folder.");
  if (leftOut.length === 0) return;
  for (const { cause } of leftOut) warn(`\n${cause}`);
  warn(`\nLeft out until mended: ${leftOut.map(({ file }) => file).join(", ")}`);
}

async function arcadePages(): Promise<Pages> {
  const page = (file: string, type: string) => ({
    type,
    text: readFileSync(join(import.meta.dirname, "arcade", file), "utf8"),
  });
  return {
    "/": page("index.html", "text/html"),
    "/arcade.js": page("arcade.js", "text/javascript"),
    "/hints.js": page("hints.js", "text/javascript"),
    "/arcade.css": page("arcade.css", "text/css"),
    // It carries a policy of its own, which forbids every connection.
    "/studio.html": { type: "text/html", text: await studioPage(), policy: "frame-ancestors 'none'" },
  };
}

/** "Every address" is not one that a browser can open. */
function hostsOf(host: string): string[] {
  if (!["0.0.0.0", "::"].includes(host)) return [host];
  const all = Object.values(networkInterfaces()).flatMap((addresses) => addresses ?? []);
  return all.filter(({ family }) => family === "IPv4").map(({ address }) => address);
}
