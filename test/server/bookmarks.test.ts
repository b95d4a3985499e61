import { describe, expect, test } from "vitest";
import { LIMITS } from "../../src/server/limits.ts";
import { ENGINES, serve, times, WELL_WIN, wellSave } from "./support.ts";

const mark = (sitting, moves = 1) => ({ sitting, moves });
const read = async (user) => (await user.call("GET", "bookmark?game=The+Well")).body.bookmark;
const put = (user, text, ...trail) => user.call("PUT", "bookmark", { text, trail });

describe.each(ENGINES)("bookmarks on %s", (engine) => {
  test("only a bookmark that follows the last replaces it, and nobody else sees it", async () => {
    const server = await serve(engine);
    const [ada, bo] = [await server.signUp("Ada"), await server.signUp("Bo")];
    const first = { text: wellSave("first"), trail: [mark("a", 2)] };
    expect((await ada.call("PUT", "bookmark", first)).body).toEqual({ rival: null });
    for (const trail of [[mark("a", 1)], [mark("b")], [mark("a", 1), mark("b", 9)]]) {
      expect((await put(ada, wellSave("stale"), ...trail)).body).toEqual({ rival: first });
    }
    const answers = await times(4, (index) => put(ada, wellSave("next"), mark("a", 2), mark(`${index}`)));
    expect(answers.filter(({ body }) => body.rival === null)).toHaveLength(1);
    expect((await read(ada)).trail).toHaveLength(2);
    expect(await read(bo)).toBeNull();
    expect((await server.call("GET", "bookmark?game=maze")).status).toBe(401);
  });

  test("only a whole save of one of its games is taken, with a trail", async () => {
    const ada = await (await serve(engine)).signUp("Ada");
    expect((await put(ada, "{", mark("a"))).code).toBe("bad_save");
    expect((await put(ada, wellSave("x").replace("The Well", "The Ill"), mark("a"))).code).toBe("unknown_game");
    expect((await put(ada, wellSave("x"))).code).toBe("bad_request");
    expect((await put(ada, wellSave("x").padEnd(LIMITS.saveBytes), mark("a"))).code).toBe("too_large");
  });

  test("a bookmarked run is not dropped as abandoned", async () => {
    const server = await serve(engine);
    const ada = await server.signUp("Ada");
    const run = await ada.start("The Well");
    await put(ada, wellSave("left", run.seed), mark("a"));
    server.pass(1000);
    await times(LIMITS.openRuns + 1, () => ada.start("The Well"));
    await ada.start("The Well");
    expect((await ada.submit({ ...run, commands: WELL_WIN })).status).toBe(201);
  });
});
