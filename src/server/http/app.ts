import { Hono } from "hono";
import { compress } from "hono/compress";
import { etag } from "hono/etag";
import type { Failure } from "../../api/protocol.ts";
import { VERSION } from "../../play/version.ts";
import { Outage } from "../database/engine.ts";
import { Refusal } from "../refusal.ts";
import { api, type Services } from "./api.ts";
import type { Env } from "./site.ts";

/** The arcade's files, by their path on the server. */
export type Pages = Record<
  string,
  { type: string; text: string /** In place of the usual Content-Security-Policy. */; policy?: string }
>;

const HEADERS = new Map([
  [
    "content-security-policy",
    "default-src 'self'; img-src 'self' data:; media-src data:; style-src 'self' 'unsafe-inline'; " +
      "base-uri 'none'; form-action 'self'; frame-ancestors 'none'",
  ],
  ["x-content-type-options", "nosniff"],
  ["referrer-policy", "same-origin"],
  ["cache-control", "no-store"],
]);

export function app(services: Services, pages: Pages, log: (fault: unknown) => void): Hono<Env> {
  const routes = new Hono<Env>();
  routes.use((call, next) => {
    for (const [name, value] of HEADERS) call.env.outgoing.setHeader(name, value);
    return next();
  });
  // Ahead of the guard, since a load balancer may call an instance by any name.
  routes.get("/api/health", async (call) => {
    try {
      await services.database.db.selectFrom("schema_version").select("version").execute();
    } catch {
      throw unavailable();
    }
    return call.json({ status: "ok", version: VERSION });
  });
  routes.use(services.site.guard);
  routes.use("/api/stories/*", compress());
  routes.route("/api", api(services));
  for (const [path, { type, text, policy }] of Object.entries(pages)) {
    const headers = {
      "content-type": `${type}; charset=utf-8`,
      "cache-control": "no-cache",
      vary: "accept-encoding",
      ...(policy && { "content-security-policy": policy }),
    };
    routes.get(path, compress(), etag(), (call) => call.body(text, 200, headers));
  }
  routes.all("*", (call) => {
    throw new Refusal("not_found", `There is nothing to ${call.req.method} at this path.`);
  });

  return routes.onError((error, call) => {
    if (!(error instanceof Refusal)) log(error);
    if (error instanceof Outage) services.absences.noteOutage();
    const { code, message, status, retryAfterSeconds } = refusalFor(error);
    if (retryAfterSeconds) call.header("retry-after", String(retryAfterSeconds));
    return call.json({ error: { code, message } } satisfies Failure, status);
  });
}

const unavailable = (): Refusal => new Refusal("unavailable", "The database does not answer.");

function refusalFor(error: Error): Refusal {
  if (error instanceof Refusal) return error;
  if (error instanceof Outage) return unavailable();
  return new Refusal("server_fault", "The server has failed. Its log has the cause.");
}
