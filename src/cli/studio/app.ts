import { Hono, type MiddlewareHandler } from "hono";
import { bodyLimit } from "hono/body-limit";
import { secureHeaders } from "hono/secure-headers";
import { LIMITS } from "../../story/limits.ts";
import type { SaveRequest, Welcome } from "../../web/studio/file/protocol.ts";
import type { Keys } from "./keys.ts";
import { lookAtNamedFile } from "./named-files.ts";
import type { SharedFile } from "./shared-file.ts";

/** A character takes up to three bytes, and JSON doubles a few. */
export const MAX_REQUEST_BYTES = LIMITS.fileSize * 4;

export interface Asset {
  type: string;
  body: string;
}

export interface Studio {
  file: SharedFile;
  about: Omit<Welcome, "token">;
  /** By path. They are the same for every story, and so need no key. */
  assets: Map<string, Asset>;
  keys: Keys;
  /** Such as 127.0.0.1:24680. */
  host: string;
}

const HEADERS = secureHeaders({
  contentSecurityPolicy: {
    defaultSrc: ["'none'"],
    scriptSrc: ["'self'"],
    connectSrc: ["'self'"],
    workerSrc: ["blob:"],
    // The editor and the map bring style sheets of their own.
    styleSrc: ["'self'", "'unsafe-inline'"],
    imgSrc: ["data:"],
    mediaSrc: ["data:"],
    baseUri: ["'none'"],
    formAction: ["'none'"],
    frameAncestors: ["'none'"],
  },
  strictTransportSecurity: false,
  xFrameOptions: "DENY",
});

export function studioApp({ file, about, assets, keys, host }: Studio): Hono {
  const app = new Hono();
  app.use(HEADERS, async (c, next) => {
    c.header("Cache-Control", "no-store");
    // A site can point a name of its own at this machine, but cannot make the browser lie about either header.
    const { origin = `http://${host}`, host: asked } = c.req.header();
    if (asked !== host || origin !== `http://${host}`) return c.text(`The studio answers at ${host} only.`, 403);
    return next();
  });

  const signedIn = keyCheck((key) => keys.isToken(key));
  const invited = keyCheck((key) => keys.isToken(key) || keys.spendTicket(key));
  const limited = bodyLimit({
    maxSize: MAX_REQUEST_BYTES,
    onError: (c) => c.text(`The text is larger than the limit of ${MAX_REQUEST_BYTES / 1e6} MB.`, 413),
  });
  app.post("/api/welcome", invited, (c) => c.json({ ...about, token: keys.token } satisfies Welcome));
  app.get("/api/story", signedIn, (c) => c.json(file.look(c.req.query("version") ?? null)));
  app.get("/api/file", signedIn, (c) =>
    c.json(lookAtNamedFile(file.path, c.req.query("path") ?? "", c.req.query("version"))),
  );
  app.put("/api/story", signedIn, limited, async (c) => {
    const request: Partial<SaveRequest> | null = await c.req.json().catch(() => null);
    const { text, version } = request ?? {};
    if (typeof text === "string" && (typeof version === "string" || version === null)) {
      return c.json(file.save({ text, version }));
    }
    return c.text("A save needs a text, and the version that it replaces.", 400);
  });
  for (const [path, { type, body }] of assets) {
    app.get(path, (c) => c.body(body, 200, { "Content-Type": `${type}; charset=utf-8` }));
  }
  return app;
}

function keyCheck(admits: (key: string) => boolean): MiddlewareHandler {
  return async (c, next) => {
    const key = c.req.header("Authorization")?.replace(/^Bearer /, "") ?? "";
    return admits(key) ? next() : c.text("Open the link that clew studio printed.", 401);
  };
}
