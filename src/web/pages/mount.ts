import { render, type VNode } from "preact";
import { readSeed } from "../../core/chance.ts";
import type { Host } from "../host.ts";
import { LOCAL_HOST } from "../local-host.ts";

/** Draws a player in an exported page. `?seed=N` in its address fixes the seed. */
export function mount(player: (host: Host) => VNode, host: Host = LOCAL_HOST): void {
  const seed = readSeed(new URLSearchParams(location.search).get("seed") ?? "");
  const main = document.getElementsByTagName("main")[0];
  main.replaceChildren();
  render(player({ ...host, seed }), main);
}
