import type { Shelf } from "../host.ts";
import type { Courier } from "./courier.ts";
import type { OnlineBookmarks } from "./online-bookmarks.ts";

const WAITING = "waiting ";

/** A user's saves of one game: the server's, as they will be once the outbox is empty. */
export function onlineShelf(courier: Courier, bookmarks: OnlineBookmarks): Shelf {
  const { client, outbox } = courier;
  const texts = new Map<string, string>();
  /** What the server was last known to have, for while it is away. */
  let held = new Set<string>();

  return {
    async list(game) {
      await courier.send();
      const fetched = courier.trouble ? undefined : await courier.ask(() => client.saves(game));
      for (const { id, text } of fetched ?? []) texts.set(id, text);
      if (fetched) held = new Set(fetched.map(({ id }) => id));

      let saves = [...held].map((id) => ({ id, text: texts.get(id) as string }));
      for (const { id, parcel } of outbox.entries().filter((entry) => entry.parcel.game === game)) {
        if ("removeSave" in parcel) saves = saves.filter((save) => save.id !== parcel.removeSave);
        if ("removeText" in parcel) saves = saves.filter(({ text }) => text !== parcel.removeText);
        if ("save" in parcel && !saves.some(({ text }) => text === parcel.save)) {
          texts.set(WAITING + id, parcel.save);
          saves.push({ id: WAITING + id, text: parcel.save });
        }
      }
      return saves;
    },
    async add(game, save) {
      // The bookmark has this game. Sent at some later visit, it could bring back an autosave deleted meanwhile.
      if (courier.isClosing && bookmarks.holds(save)) {
        await new Promise((resolve) => addEventListener("pageshow", resolve, { once: true }));
      }
      const id = outbox.add({ game, save });
      courier.sendSoon();
      if (outbox.isAtRisk(id)) await courier.send();
      if (outbox.isAtRisk(id)) throw new Error("Neither the server nor this browser has kept the save.");
      texts.set(WAITING + id, save);
      held.add(WAITING + id);
      return WAITING + id;
    },
    remove(game, id) {
      const text = texts.get(id) as string;
      held.delete(id);
      outbox.addRemoval(id.startsWith(WAITING) ? { game, removeText: text } : { game, removeSave: id }, text);
      courier.sendSoon();
    },
  };
}
