import { randomBytes, timingSafeEqual } from "node:crypto";

/** Who may reach the file. Keys travel after the # of a link, which a browser sends to nobody. */
export class Keys {
  readonly token = freshKey();
  #ticket: string | undefined;

  /** For a browser's command line, which the machine's other users can read: it is traded for the token, once. */
  issueTicket(): string {
    this.#ticket = freshKey();
    return this.#ticket;
  }

  isToken(key: string): boolean {
    return isSame(key, this.token);
  }

  spendTicket(key: string): boolean {
    if (this.#ticket === undefined || !isSame(key, this.#ticket)) return false;
    this.#ticket = undefined;
    return true;
  }
}

const freshKey = (): string => randomBytes(24).toString("base64url");

function isSame(given: string, key: string): boolean {
  const [one, other] = [Buffer.from(given), Buffer.from(key)];
  return one.length === other.length && timingSafeEqual(one, other);
}
