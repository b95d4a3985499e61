import { existsSync, rmSync } from "node:fs";
import { join } from "node:path";
import { homeFolder, type RecordFormat, readRecord, recordText } from "../../storage/files.ts";
import { type Profile, Profiles } from "../../storage/profiles.ts";
import { tryTo } from "../../storage/text-file.ts";
import { writeWhole } from "../../storage/write-whole.ts";
import { warn } from "../output.ts";

export interface Login {
  /** An origin: the only one that is ever sent the token. */
  server: string;
  userId: string;
  userName: string;
  token: string;
}

export interface ProfileLogin extends Login {
  profile: Profile;
}

const LOGIN: RecordFormat<Login> = {
  kind: "login",
  fields: { server: "string", userId: "string", userName: "string", token: "string" },
};

const fileOf = ({ folder }: Profile): string => join(folder, "login.json");

/** The log-in of the named profile, or else of the current one. */
export function loginOf(profileName?: string): ProfileLogin | undefined {
  // Whoever opens the profile to play will report its damage.
  const profile = new Profiles(homeFolder(), () => {}).open(profileName);
  const login = existsSync(fileOf(profile)) ? readRecord(LOGIN, fileOf(profile), warn) : undefined;
  return login && { ...login, profile };
}

export function keepLogin({ profile, ...login }: ProfileLogin): void {
  profile.create();
  writeWhole(fileOf(profile), recordText(LOGIN, login), { mode: 0o600 });
}

export function forgetLogin({ profile }: ProfileLogin): void {
  tryTo(`remove ${fileOf(profile)}`, () => rmSync(fileOf(profile)));
}
