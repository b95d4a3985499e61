import { unlessDenied } from "../../parts/denied.ts";
import type { FileAnswer, NamedFileAnswer, SaveRequest, Welcome } from "./protocol.ts";

/** `stopped`: nothing answers. `refused`: a studio answers, but not the one that opened this page. */
export type Answer = FileAnswer | { state: "stopped" } | { state: "refused" };

export interface Remote {
  look(version: string | null): Promise<Answer>;
  save(request: SaveRequest): Promise<Answer>;
}

const TOKEN = "clew-studio-token";

/** Shows the server the key from the page's address, and takes the key out of sight. */
export async function signIn(): Promise<Welcome | undefined> {
  const key = location.hash.slice(1) || unlessDenied(() => sessionStorage.getItem(TOKEN));
  history.replaceState(null, "", "/");
  if (!key || !/^[\w-]+$/.test(key)) return undefined;
  const response = await fetch("/api/welcome", { method: "POST", headers: { Authorization: `Bearer ${key}` } });
  if (!response.ok) return undefined;
  const welcome: Welcome = await response.json();
  // Without storage, a reload needs the link again.
  unlessDenied(() => sessionStorage.setItem(TOKEN, welcome.token));
  return welcome;
}

export function remoteFile(token: string): Remote {
  const ask = async (path: string, request?: RequestInit): Promise<Answer> => {
    try {
      const response = await fetch(path, { ...request, headers: { Authorization: `Bearer ${token}` } });
      if (response.status === 401) return { state: "refused" };
      return response.ok ? await response.json() : { state: "failed", message: await response.text() };
    } catch {
      return { state: "stopped" };
    }
  };
  return {
    look: (version) => ask(`/api/story?version=${version ?? ""}`),
    save: (request) => ask("/api/story", { method: "PUT", body: JSON.stringify(request) }),
  };
}

/** Undefined while the studio does not answer, which the story's own file already tells the author. */
export type LookAtFile = (path: string, version: string) => Promise<NamedFileAnswer | undefined>;

export function remoteFolder(token: string): LookAtFile {
  return (path, version) =>
    fetch(`/api/file?${new URLSearchParams({ path, version })}`, { headers: { Authorization: `Bearer ${token}` } })
      .then((response) => (response.ok ? response.json() : undefined))
      .catch(() => undefined);
}
