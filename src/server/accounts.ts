import type { Grant, User } from "../api/protocol.ts";
import { type Database, lockUser } from "./database/database.ts";
import type { Db, Tables } from "./database/tables.ts";
import { LIMITS } from "./limits.ts";
import { checkName, nameKey } from "./names.ts";
import { Refusal } from "./refusal.ts";
import { hashPassword, isPassword, newId, randomText, SCRYPT_COST, type ScryptCost, sha256 } from "./secrets.ts";
import { type Tally, Throttle } from "./throttle.ts";

export interface Credentials {
  name: string;
  password: string;
}

type Account = Tables["users"];

/** Users, their passwords and their log-ins. */
export class Accounts {
  readonly #throttle: Throttle;

  constructor(
    private readonly database: Database,
    private readonly cost: ScryptCost = SCRYPT_COST,
  ) {
    this.#throttle = new Throttle(database);
  }

  async signUp({ name: typed, password }: Credentials, address: string): Promise<Required<Grant>> {
    const name = checkName(typed);
    checkPassword(password);
    await this.#throttle.spend(["signUpsFromAddress", address], "sign-ups from this address");
    const account: Account = {
      id: newId(),
      name,
      name_key: nameKey(name),
      password_hash: await hashPassword(password, this.cost),
      created_at: this.database.now(),
    };
    const added = await this.database.db
      .insertInto("users")
      .values(account)
      .onConflict((conflict) => conflict.column("name_key").doNothing())
      .returning("id")
      .executeTakeFirst();
    if (added) return this.#grant(account, address);
    const holder = (await this.find(name))?.name ?? name;
    const likeness = holder === name ? "" : ` Case and accents do not tell it from "${holder}".`;
    throw new Refusal("name_taken", `The name "${name}" is taken.${likeness}`);
  }

  async logIn(credentials: Credentials, address: string): Promise<Required<Grant>> {
    return this.#grant(await this.#verify(credentials, address), address);
  }

  async logOut(token: string): Promise<void> {
    await this.database.db.deleteFrom("tokens").where("hash", "=", sha256(token)).execute();
  }

  userOf(token: string): Promise<User | undefined> {
    return this.database.db
      .selectFrom("tokens")
      .innerJoin("users", "users.id", "tokens.user_id")
      .select(["users.id", "users.name"])
      .where("hash", "=", sha256(token))
      .where("expires_at", ">", this.database.now())
      .executeTakeFirst();
  }

  async changePassword(old: Credentials, password: string, address: string): Promise<Required<Grant>> {
    checkPassword(password);
    const account = await this.#verify(old, address, "That is not your present password.");
    const password_hash = await hashPassword(password, this.cost);
    await this.#whileUnchanged(account, (transaction) => replaceHash(transaction, account.id, password_hash));
    return this.#grant({ ...account, password_hash }, address);
  }

  /** Ends all the user's log-ins. */
  async setPassword({ id }: User, password: string): Promise<void> {
    const hash = await hashPassword(password, this.cost);
    await this.database.db.transaction().execute((transaction) => replaceHash(transaction, id, hash));
  }

  find(name: string): Promise<Account | undefined> {
    return this.database.db.selectFrom("users").selectAll().where("name_key", "=", nameKey(name)).executeTakeFirst();
  }

  list(): Promise<Pick<Account, "name" | "created_at">[]> {
    return this.database.db.selectFrom("users").select(["name", "created_at"]).orderBy("name_key").execute();
  }

  /** With their log-ins, scores and saves. */
  async remove({ id }: User): Promise<void> {
    await this.database.db.deleteFrom("users").where("id", "=", id).execute();
  }

  /**
   * Only wrong guesses count. The two wide limits are ones that other people can use up, so they do not apply at
   * an address where the user has logged in before: neither a distant stranger nor a noisy classroom shuts them out.
   */
  async #verify({ name, password }: Credentials, address: string, ifWrong?: string): Promise<Account> {
    const account = await this.find(name);
    // Guesses at an earlier password say nothing of this one, so a reset starts the count again.
    const key = nameKey(name) + (account?.password_hash ?? "");
    const tallies: Tally[] = [["guessesAtNameFromAddress", key, address]];
    if (!(await this.#isKnownAt(account?.id ?? "", address)))
      tallies.push(["guessesFromAddress", address], ["guessesAtName", key]);
    for (const tally of tallies) await this.#throttle.spend(tally, "wrong passwords");

    // An unknown name takes as long as a wrong password.
    if (!account) await hashPassword(password, this.cost);
    if (!account || !(await isPassword(password, account.password_hash))) throw wrongPassword(ifWrong);
    await this.#throttle.refund(tallies);
    return account;
  }

  async #isKnownAt(userId: string, address: string): Promise<boolean> {
    const known = this.database.db.selectFrom("addresses").select("hash").where("user_id", "=", userId);
    return (await known.where("hash", "=", sha256(userId + address)).executeTakeFirst()) !== undefined;
  }

  async #grant(account: Account, address: string): Promise<Required<Grant>> {
    const { id, name } = account;
    const known = { expires_at: this.database.now() + LIMITS.addressMs };
    const token = randomText(32);
    const expires = this.database.now() + LIMITS.tokenMs;
    await this.#whileUnchanged(account, async (transaction) => {
      await transaction
        .insertInto("addresses")
        .values({ user_id: id, hash: sha256(id + address), ...known })
        .onConflict((conflict) => conflict.columns(["user_id", "hash"]).doUpdateSet(known))
        .execute();
      await transaction
        .insertInto("tokens")
        .values({ hash: sha256(token), user_id: id, expires_at: expires })
        .execute();
    });
    return { user: { id, name }, token, expires: new Date(expires).toISOString() };
  }

  /** Checking a password takes a while, in which the host may reset it or remove its user. */
  #whileUnchanged({ id, password_hash }: Account, work: (transaction: Db) => Promise<void>): Promise<void> {
    return this.database.db.transaction().execute(async (transaction) => {
      await lockUser(transaction, id);
      const held = await transaction
        .selectFrom("users")
        .select("password_hash")
        .where("id", "=", id)
        .executeTakeFirst();
      if (held?.password_hash !== password_hash) throw wrongPassword();
      await work(transaction);
    });
  }
}

const wrongPassword = (message = "The name or the password is wrong."): Refusal =>
  new Refusal("wrong_password", message);

async function replaceHash(transaction: Db, userId: string, hash: string): Promise<void> {
  await transaction.updateTable("users").set({ password_hash: hash }).where("id", "=", userId).execute();
  await transaction.deleteFrom("tokens").where("user_id", "=", userId).execute();
}

function checkPassword(password: string): void {
  const { shortestPassword: least, longestPassword: most } = LIMITS;
  const { length } = [...password];
  if (length < least || length > most)
    throw new Refusal("bad_password", `A password has ${least} to ${most} characters.`);
}
