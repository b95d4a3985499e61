import { confirm, isCancel, password, select, text } from "@clack/prompts";
import { Client } from "../../api/client.ts";
import { homeFolder } from "../../storage/files.ts";
import { Profiles } from "../../storage/profiles.ts";
import { CliError } from "../errors.ts";
import { onTerminal, out, warn } from "../output.ts";
import { linesOf } from "../play/input.ts";
import { isLoopback } from "./address.ts";
import { forgetLogin, keepLogin, loginOf, type ProfileLogin } from "./login-file.ts";
import { sendWaiting } from "./outbox.ts";
import { clientFor, failRemote, inWords } from "./remote.ts";

export interface LoginOptions {
  name?: string;
  signUp?: boolean;
  allowHttp?: boolean;
  profile?: string;
}

interface Answers {
  name: string;
  secret: string;
  isNew: boolean;
}

export async function logIn(given: URL | undefined, options: LoginOptions): Promise<void> {
  const earlier = loginOf(options.profile);
  const url = given ?? (earlier && new URL(earlier.server));
  if (!url) throw new CliError('You are not logged in. Give the address of a server: "clew login URL".');
  const isOnlyAsking = earlier && !given && options.name === undefined && !options.signUp;
  if (isOnlyAsking && (await clientFor(earlier).user().catch(failRemote))) return out.print(standing(earlier));

  if (url.protocol === "http:" && !isLoopback(url.hostname)) await allowPlainHttp(url, options);
  const client = new Client({ server: url.origin });
  // No password is asked for until a Clew server is known to be there.
  const games = await client.games().catch(failRemote);
  const { name, secret, isNew } = await (onTerminal() ? ask(options) : readPiped(options));
  const { user, token = "" } = await (isNew ? client.signUp(name, secret) : client.logIn(name, secret)).catch(
    failRemote,
  );

  const profile = new Profiles(homeFolder(), warn).open(options.profile);
  const login = { server: url.origin, userId: user.id, userName: user.name, token, profile };
  keepLogin(login);
  if (earlier) await revoke(earlier);
  out.print(standing(login));
  out.print('From now on, the games that it has send it their scores and saves. "clew logout" ends that.');
  await sendWaiting(login, games, (news) => out.print(news)).catch((error) => warn(inWords(error)));
}

export async function logOut(profileName?: string): Promise<void> {
  const login = loginOf(profileName);
  if (!login) return out.print("You are not logged in.");
  try {
    await sendWaiting(login, await clientFor(login).games(), (news) => out.print(news));
  } catch (error) {
    warn(`${inWords(error)} Anything unsent waits for your next log-in.`);
  }
  forgetLogin(login);
  await revoke(login);
  out.print(`Logged out of ${login.server}`);
}

/** A server that cannot be told lets the token expire, and no copy of it is left here. */
async function revoke(login: ProfileLogin): Promise<void> {
  await clientFor(login).logOut().catch(inWords);
}

const standing = ({ server, userName }: ProfileLogin): string => `You are logged in to ${server} as ${userName}.`;

async function allowPlainHttp({ origin }: URL, { allowHttp }: LoginOptions): Promise<void> {
  warn(`${origin} does not use HTTPS, so others on the network could read your password.`);
  if (allowHttp) return;
  if (!onTerminal()) throw new CliError("Nothing was sent. To go on all the same, add --allow-http.");
  const agreed = await answerTo(confirm({ message: "Go on all the same?", initialValue: false }));
  if (!agreed) throw new CliError("Nothing was sent.");
}

async function ask(options: LoginOptions): Promise<Answers> {
  const choices = [
    { value: false, label: "Yes: log in" },
    { value: true, label: "No: sign up" },
  ];
  const isNew =
    options.signUp ??
    (options.name === undefined &&
      (await answerTo(select({ message: "Have you an account there?", options: choices }))));
  const name = options.name ?? (await answerTo(text({ message: "Name" })));
  const secret = await answerTo(password({ message: isNew ? "Password, of 8 characters or more" : "Password" }));
  const validate = (again?: string) => (again === secret ? undefined : "That is not the same.");
  if (isNew) await answerTo(password({ message: "The password again", validate, clearOnError: true }));
  return { name, secret, isNew };
}

async function readPiped({ name, signUp = false }: LoginOptions): Promise<Answers> {
  if (name !== undefined) for await (const secret of linesOf(process.stdin)) return { name, secret, isNew: signUp };
  throw new CliError("With no terminal, give --name, and the password on standard input.");
}

async function answerTo<T>(question: Promise<T>): Promise<Exclude<T, symbol>> {
  const answer = await question;
  if (isCancel(answer)) throw new CliError("No password was sent.");
  return answer as Exclude<T, symbol>;
}
