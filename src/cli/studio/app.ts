import { Hono, type MiddlewareHandler } from "hono";
import { bodyLimit } from "hono/body-limit";
import { secureHeaders } from "hono/secure-headers";
import { LIMITS } from "../../story/limits.ts";
import { MAIN, type SaveRequest, type Welcome } from "../../web/studio/file/protocol.ts";
import type { Keys } from "./keys.ts";
import type { SharedFolder } from "./shared-folder.ts";

/** A character takes up to three bytes, and JSON doubles a few. */
export const MAX_REQUEST_BYTES = LIMITS.fileSize * 4;

export interface Asset {
  type: string;
  body: string;
}

export interface Studio {
  folder: SharedFolder;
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

export function studioApp({ folder, about, assets, keys, host }: Studio): Hono {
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
  app.get("/api/story", signedIn, (c) =>
    c.json(folder.look(c.req.query("path") ?? MAIN, c.req.query("version") ?? null)),
  );
  app.put("/api/story", signedIn, limited, async (c) => {
    const request: Partial<SaveRequest> | null = await c.req.json().catch(() => null);
    const { text, version } = request ?? {};
    if (typeof text === "string" && (typeof version === "string" || version === null)) {
      return c.json(folder.save(c.req.query("path") ?? MAIN, { text, version }));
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
