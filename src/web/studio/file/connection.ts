import { unlessDenied } from "../../parts/denied.ts";
import type { Answer, Store, Welcome } from "./protocol.ts";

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

/** The story's folder, as `clew studio` serves it. */
export function servedStore({ id, token }: Welcome): Store {
  const ask = async (query: Record<string, string>, request?: RequestInit): Promise<Answer> => {
    try {
      const headers = { Authorization: `Bearer ${token}` };
      const response = await fetch(`/api/story?${new URLSearchParams(query)}`, { ...request, headers });
      if (response.status === 401) return { state: "refused" };
      return response.ok ? await response.json() : { state: "failed", message: await response.text() };
    } catch {
      return { state: "stopped" };
    }
  };
  return {
    id,
    file: (path) => ({
      look: (version) => ask({ path, version: version ?? "" }),
      save: (request) => ask({ path }, { method: "PUT", body: JSON.stringify(request) }),
    }),
  };
}
