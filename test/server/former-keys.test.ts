import { describe, expect, test } from "vitest";
import { loadStory } from "../../src/story/load.ts";
import { ENGINES, serve, WELL, WELL_TEXT, WELL_WIN, wellSave } from "./support.ts";

const KEY = "ben-1";
const WITH_IFID = { name: "ben", story: loadStory(`${WELL_TEXT}ifid: ${KEY}\n`) };
const NAMESAKE = { name: "ben", story: loadStory(`clew: 1\ntitle: The Well\nifid: ${KEY}\nrooms: { moon: {} }\n`) };

describe.each(ENGINES)("on %s", (engine) => {
  async function played() {
    let server = await serve(engine);
    const ada = await server.signUp("Ada");
    await ada.playWell(["wait", ...WELL_WIN]);
    await ada.call("POST", "saves", wellSave("before"));
    const open = await ada.start("The Well");
    const restart = async (...stories) => {
      await server.close();
      server = await serve(engine, { database: server.database, stories });
      return server.as(ada.token);
    };
    return { open, restart };
  }

  test("a story that is given an ifid keeps its saves, scores and open runs, and takes what comes late", async () => {
    const { open, restart } = await played();
    expect(await (await restart(WITH_IFID)).board(KEY)).toMatchObject([{ user: "Ada", turns: 4 }]);
    const ada = await restart(WITH_IFID);
    expect((await ada.call("POST", "saves", wellSave("late"))).status).toBe(201);
    expect((await ada.submit({ ...open, commands: WELL_WIN })).body).toMatchObject({ ranked: true, place: 1 });
    expect(await ada.saves(KEY)).toHaveLength(2);
    expect(await ada.board(KEY)).toMatchObject([{ user: "Ada", turns: 3 }]);
  });

  test.each([
    ["stands beside it", [[WELL, WITH_IFID]]],
    ["once stood beside it", [[WELL, WITH_IFID], [WITH_IFID]]],
    ["does not own its saves", [[NAMESAKE]]],
  ])("a story keeps all from a namesake that %s", async (_, starts) => {
    const { restart } = await played();
    for (const stories of starts) {
      const ada = await restart(...stories);
      expect([await ada.board(KEY), await ada.saves(KEY)]).toEqual([[], []]);
    }
    const ada = await restart(WELL);
    expect([await ada.board("The Well"), await ada.saves()]).toMatchObject([[{ turns: 4 }], [{}]]);
  });
});
