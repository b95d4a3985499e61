import { describe, expect, test } from "vitest";
import { LIMITS } from "../../src/server/limits.ts";
import { countOf, ENGINES, serve, times, wellSave } from "./support.ts";

/** A save of exactly that many bytes. */
const padded = (name, bytes) => wellSave(name).padEnd(bytes);

describe.each(ENGINES)("saves on %s", (engine) => {
  test("a save comes back as it was sent, once", async () => {
    const ada = await (await serve(engine)).signUp("Ada");
    const text = wellSave("Zoë's 🪣 \0");
    const [first, again] = await times(2, () => ada.call("POST", "saves", text));
    expect(again.body).toEqual(first.body);
    expect(await ada.saves()).toEqual([{ id: first.body.id, text }]);
    expect(await ada.saves("maze")).toEqual([]);
    expect((await ada.call("DELETE", `saves/${first.body.id}`)).status).toBe(200);
    expect(await ada.saves()).toEqual([]);
  });

  test("nobody reads, overwrites or removes another's", async () => {
    const server = await serve(engine);
    const [ada, bo] = [await server.signUp("Ada"), await server.signUp("Bo")];
    const text = wellSave("mine");
    const { id } = (await ada.call("POST", "saves", text)).body;
    expect(await bo.saves()).toEqual([]);
    expect((await bo.call("GET", "saves/summaries")).body.saves).toEqual([]);
    expect((await bo.call("DELETE", `saves/${id}`)).status).toBe(404);
    await bo.call("POST", "saves", text);
    await bo.call("DELETE", `saves/${id}`);
    for (const request of [
      ["GET", "saves?game=maze"],
      ["GET", "saves/summaries"],
      ["POST", "saves", text],
      ["DELETE", `saves/${id}`],
    ]) {
      expect((await server.call(...request)).status).toBe(401);
    }
    expect(await ada.saves()).toEqual([{ id, text }]);
  });

  test("the saves of a game that is no longer offered can still be found and deleted", async () => {
    const server = await serve(engine);
    const { token, call } = await server.signUp("Ada");
    const { id } = (await call("POST", "saves", padded("mine", 5000))).body;
    const ada = (await serve(engine, { database: server.database, stories: [] })).as(token);
    expect((await ada.call("GET", "saves/summaries")).body.saves).toMatchObject([
      { id, game: "The Well", title: "The Well", name: "mine", turns: 1, bytes: 5000 },
    ]);
    expect((await ada.call("DELETE", `saves/${id}`)).status).toBe(200);
  });

  test("only whole saves of its own games are taken", async () => {
    const ada = await (await serve(engine)).signUp("Ada");
    const codeOf = async (text) => (await ada.call("POST", "saves", text)).code;
    expect(await codeOf(wellSave("cut").slice(0, -9))).toBe("bad_save");
    expect(await codeOf(wellSave("new").replace(/"version":\d+/, '"version":99'))).toBe("bad_save");
    expect(await codeOf(wellSave("other").replace("The Well", "The Ill"))).toBe("unknown_game");
    expect(await codeOf(padded("large", LIMITS.saveBytes + 1))).toBe("too_large");
  });

  test("a user's room is limited, even for saves sent together, and none is dropped to make more", async () => {
    const ada = await (await serve(engine)).signUp("Ada");
    const fit = LIMITS.saveBytesPerUser / LIMITS.saveBytes;
    const answers = await times(fit + 3, (index) => ada.call("POST", "saves", padded(`${index}`, LIMITS.saveBytes)));
    expect([countOf(answers, 201), countOf(answers, 409)]).toEqual([fit, 3]);
    expect(await ada.saves()).toHaveLength(fit);
  });
});
