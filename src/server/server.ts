import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { getRequestListener } from "@hono/node-server";
import type { Failure } from "../api/protocol.ts";
import { causeOf } from "../play/wording.ts";
import { Absences } from "./absences.ts";
import { Accounts } from "./accounts.ts";
import { noteTitles } from "./boards.ts";
import { Catalogue, type NamedStory } from "./catalogue.ts";
import { openDatabase } from "./database/database.ts";
import { followFormerKeys } from "./former-keys.ts";
import { app, type Pages } from "./http/app.ts";
import { Site, type SiteOptions } from "./http/site.ts";
import { SetupError } from "./refusal.ts";
import type { ScryptCost } from "./secrets.ts";

export interface ServerOptions extends SiteOptions {
  /** 0 takes any that is free. */
  port: number;
  /** A PostgreSQL URL or an SQLite file. */
  database: string;
  stories: NamedStory[];
  pages: Pages;
  log(fault: unknown): void;
  clock?: () => number;
  scryptCost?: ScryptCost;
}

export interface RunningServer {
  port: number;
  /** Takes no more requests, answers those that it has, and closes the database, or gives up after 8 seconds. */
  close(): Promise<void>;
}

const TIDY_EVERY_MS = 60_000;
const REQUEST_MS = 30_000;
const GRACE_MS = 8_000;

const MALFORMED: Failure = { error: { code: "bad_request", message: "The Host header or the path is malformed." } };

export async function startServer(options: ServerOptions): Promise<RunningServer> {
  const { host, port, log } = options;
  const catalogue = new Catalogue(options.stories);
  const database = await openDatabase(options.database, options.clock);
  const games = catalogue.entries(database.now());
  // A key counts as new until its title is noted, so a failure here is tried again at the next start.
  await followFormerKeys(database.db, catalogue, options.stories)
    .then(() => noteTitles(database.db, games))
    .catch(log);
  const accounts = new Accounts(database, options.scryptCost);
  const services = { database, accounts, absences: new Absences(database), catalogue, site: new Site(options) };
  const { fetch } = app(services, options.pages, log);
  const listener = getRequestListener(fetch, {
    // For a request with no Host header, such as HAProxy's health check.
    hostname: "localhost",
    errorHandler: () => Response.json(MALFORMED, { status: 400 }),
  });
  const server = createServer({ requestTimeout: REQUEST_MS, headersTimeout: REQUEST_MS }, listener);

  try {
    await once(server.listen(port, host), "listening");
  } catch (error) {
    await database.close();
    const isTaken = (error as NodeJS.ErrnoException).code === "EADDRINUSE";
    const cause = isTaken ? "it is in use. Choose another with --port" : causeOf(error);
    throw new SetupError(`Cannot listen on ${host}, port ${port}: ${cause}.`);
  }
  const tidying = setInterval(() => database.tidy().catch(log), TIDY_EVERY_MS);

  return {
    port: (server.address() as AddressInfo).port,
    async close() {
      clearInterval(tidying);
      // A connection that is kept alive after its answer would hold the server open.
      const sweeping = setInterval(() => server.closeIdleConnections(), 20);
      const closed = new Promise((resolve) => server.close(resolve)).then(database.close);
      await Promise.race([closed, sleep(GRACE_MS, undefined, { ref: false })]);
      clearInterval(sweeping);
      server.closeAllConnections();
    },
  };
}
