import { deleteCookie, getCookie, setCookie } from "hono/cookie";
import type { CookieOptions } from "hono/utils/cookie";
import type { Grant, User } from "../../api/protocol.ts";
import type { Accounts } from "../accounts.ts";
import { LIMITS } from "../limits.ts";
import { Refusal } from "../refusal.ts";
import type { Call, Site } from "./site.ts";

const COOKIE = "clew";

/** Tabs share one cookie, so a page left open must not act for whoever has logged in since. */
const isMeant = (call: Call, user: User): boolean => [undefined, user.id].includes(call.req.header("clew-user"));

/** How a log-in travels: in a header from a program, in a cookie from a page. */
export class Logins {
  constructor(
    private readonly accounts: Accounts,
    private readonly site: Site,
  ) {}

  async visitor(call: Call): Promise<User | undefined> {
    const token = this.#token(call);
    return token ? this.accounts.userOf(token) : undefined;
  }

  async user(call: Call): Promise<User> {
    const user = await this.visitor(call);
    if (user && isMeant(call, user)) return user;
    throw new Refusal("not_logged_in", "You are not logged in, or your log-in has expired.");
  }

  /** A token that goes into a cookie is left out of the answer, where scripts could read it. */
  grant(call: Call, granted: Required<Grant>, asCookie: boolean): Grant {
    if (!asCookie) return granted;
    setCookie(call, COOKIE, granted.token, { ...this.#cookieOptions(call), maxAge: LIMITS.tokenMs / 1000 });
    return { ...granted, token: undefined };
  }

  async revoke(call: Call): Promise<void> {
    const user = await this.visitor(call);
    if (user && !isMeant(call, user)) return;
    await this.accounts.logOut(this.#token(call) ?? "");
    deleteCookie(call, COOKIE, this.#cookieOptions(call));
  }

  #token(call: Call): string | undefined {
    const bearer = /^Bearer (\S+)$/i.exec(call.req.header("authorization") ?? "")?.[1];
    return bearer ?? getCookie(call, COOKIE, this.site.isHttps(call) ? "host" : undefined);
  }

  #cookieOptions(call: Call): CookieOptions {
    const always = { httpOnly: true, sameSite: "Strict", path: "/" } as const;
    return this.site.isHttps(call) ? { ...always, secure: true, prefix: "host" } : always;
  }
}
