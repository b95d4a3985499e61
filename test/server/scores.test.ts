import { once } from "node:events";
import { request } from "node:http";
import { json } from "node:stream/consumers";
import fc from "fast-check";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { submissionOf, verdictInWords } from "../../src/api/protocol.ts";
import { DungeonAdventure } from "../../src/games/dungeon/dungeon-adventure.ts";
import { createGame } from "../../src/play/create-game.ts";
import { Session } from "../../src/play/session.ts";
import { removeScore, sortKey } from "../../src/server/boards.ts";
import { Catalogue } from "../../src/server/catalogue.ts";
import { LIMITS, RATES } from "../../src/server/limits.ts";
import { Queues } from "../../src/server/queues.ts";
import { judge } from "../../src/server/referee.ts";
import { loadStory } from "../../src/story/load.ts";
import { countOf, ENGINES, inspect, serve, times, WELL, WELL_TEXT, WELL_WIN, wellSave } from "./support.ts";

const DAY = 86_400_000;
const EASY = { difficulty: "easy" };
const dawdling = (turns) => [...Array(turns).fill("wait"), ...WELL_WIN];
const brief = (rows) => rows.map(({ place, user, turns }) => `${place} ${user} ${turns}`);

/** Plays a dungeon to its end, and returns what a client would send. */
function wander(game, seed, opening) {
  const session = new Session(game, { seed });
  let reply = session.start();
  for (const line of opening) reply = session.command(line);
  const visits = new Map();
  while (reply.status === "playing") {
    // Taking each room's doors in turn comes to every room.
    const doors = reply.actions.filter((action) => action.startsWith("go "));
    visits.set(reply.room, (visits.get(reply.room) ?? 0) + 1);
    reply = session.command(doors[visits.get(reply.room) % doors.length]);
  }
  return submissionOf(game.identity, reply, session.run);
}

describe.each(ENGINES)("scores on %s", (engine) => {
  const withAda = async (options) => {
    const server = await serve(engine, options);
    return { server, ada: await server.signUp("Ada") };
  };

  test("the server times the run and computes its score", async () => {
    const { server, ada } = await withAda();
    const run = await ada.solvedMaze();
    server.pass(7500);
    const { status, body } = await ada.submit({ ...run, score: 1999 });
    expect(status).toBe(201);
    expect(body).toMatchObject({ won: true, score: 1250, turns: run.commands.length, ranked: true, place: 1 });
    expect(await server.board("maze", EASY)).toMatchObject([{ user: "Ada", score: 1250, run: body.run }]);
    expect(await server.board("maze", { difficulty: "hard" })).toEqual([]);
  });

  test("a run that an outage kept waiting has the player's score, as far as that can be true", async () => {
    const { server, ada } = await withAda();
    const [early, boastful] = [await ada.solvedMaze(), await ada.solvedMaze()];
    server.pass(5000);
    await ada.start("The Well");
    await server.close();
    // On PostgreSQL a new server's clock is the database's, which `pass` has not moved.
    const db = await inspect(server.database);
    await db
      .updateTable("runs")
      .set((row) => ({ started_at: row("started_at", "-", DAY) }))
      .execute();

    const back = await serve(engine, { database: server.database });
    const { submit, solvedMaze } = back.as(ada.token);
    expect((await submit({ ...early, score: 1234 })).body).toMatchObject({ score: 1234, ranked: true });
    expect((await submit({ ...boastful, score: 1999 })).body.score).toBe(1500);
    const later = await solvedMaze();
    back.pass(10_000);
    expect((await submit({ ...later, score: 1999 })).body.score).toBe(1000);
  });

  test("the clock runs until the last byte has arrived", async () => {
    const { server, ada } = await withAda();
    const run = JSON.stringify(await ada.solvedMaze());
    const headers = { authorization: `Bearer ${ada.token}`, "content-type": "application/json" };
    const slow = request(`${server.url}/api/scores`, { method: "POST", headers });
    await new Promise((sent) => slow.write(run.slice(0, 10), sent));
    await ada.saves();
    server.pass(10_000);
    const [response] = await once(slow.end(run.slice(10)), "response");
    expect((await json(response)).score).toBe(1000);
  });

  test("an invented score, an invented run and a move through a wall are rejected", async () => {
    const { server, ada } = await withAda();
    const run = await ada.solvedMaze();
    const straightThrough = [...Array(8).fill("east"), ...Array(5).fill("south")];
    const well = { ...(await ada.start("The Well")), commands: WELL_WIN };
    const attempts = [
      [{ ...run, score: 999_999 }, "wrong_score"],
      [{ ...well, score: 6 }, "wrong_score"],
      [{ ...well, turns: 1 }, "wrong_score"],
      [{ ...run, commands: [], score: 1500 }, "unfinished"],
      [{ ...run, commands: straightThrough }, "unfinished"],
      [{ ...run, elapsedMs: 1 }, "bad_request"],
      [{ ...run, seed: (run.seed + 1) % 2 ** 32 }, "unknown_run"],
      [{ ...run, difficulty: "easy-relaxed" }, "unknown_run"],
    ];
    for (const [attempt, code] of attempts) expect((await ada.submit(attempt)).code).toBe(code);
    expect((await (await server.signUp("Bo")).submit(run)).code).toBe("unknown_run");
    expect((await server.submit(run)).code).toBe("not_logged_in");
    expect([await server.board("maze", EASY), await server.board("The Well")]).toEqual([[], []]);

    // Bumping into a wall is honest play.
    expect((await ada.submit({ ...run, commands: ["north", ...run.commands] })).body.ranked).toBe(true);
  });

  test("one run sent twice is one row, also at once, and also when bettered", async () => {
    const { server, ada } = await withAda();
    const run = { ...(await ada.start("The Well")), commands: dawdling(2) };
    const answers = await times(5, () => ada.submit(run));
    expect([countOf(answers, 201), countOf(answers, 200)]).toEqual([1, 4]);
    expect((await ada.submit({ ...run, commands: WELL_WIN })).body).toMatchObject({ repeated: true, turns: 5 });
    expect(brief(await server.board("The Well"))).toEqual(["1 Ada 5"]);
  });

  test.each([
    ["that reports help", "easy", (run) => ({ ...run, ranked: false })],
    ["that shows the solution and denies it", "easy", (run) => ({ ...run, commands: ["solution", ...run.commands] })],
    ["that is timed and was resumed", "easy", (run) => ({ ...run, resumedAt: [3] })],
    ["that is given up", "easy-untimed", (run) => ({ ...run, commands: ["give up"] })],
  ])("a run %s is unranked, and stays so", async (_, difficulty, spoil) => {
    const { server, ada } = await withAda();
    const run = await ada.solvedMaze(difficulty);
    expect(await ada.submit(spoil(run))).toMatchObject({ status: 201, body: { ranked: false, place: null } });
    const { body: again } = await ada.submit(run);
    expect(again).toMatchObject({ ranked: false, repeated: true });
    expect(verdictInWords(again, run)).toContain("not on the leaderboard");
    expect(await server.board("maze", { difficulty })).toEqual([]);
  });

  test("an untimed run may be resumed", async () => {
    const { server, ada } = await withAda();
    const run = await ada.solvedMaze("easy-untimed");
    server.pass(DAY);
    expect((await ada.submit({ ...run, resumedAt: [3] })).body).toMatchObject({ ranked: true, score: 1000 });
  });

  test.each([
    ["named when asked", {}, ["Ada, the Bold"], true],
    ["named beforehand", { name: "Ada" }, ["n, e, s, w, oops", "save", "restore"], true],
    ["that shows its hidden map", {}, ["Ada", "reveal"], false],
  ])("a dungeon %s replays as it was played", async (_, options, opening, ranked) => {
    const { ada } = await withAda();
    const { seed } = await ada.start("dungeon", "easy");
    const played = wander(new DungeonAdventure(options), seed, opening);
    const { body } = await ada.submit({ ...played, ranked: true });
    expect(body).toMatchObject({ score: played.score, turns: played.turns, ranked: ranked && played.score > 0 });
  });

  test("boards hold each user's best, for all time and for each day", async () => {
    const { server, ada } = await withAda();
    const bo = await server.signUp("Bo");
    const play = async (user, waits) => {
      server.pass(1);
      return (await user.playWell(dawdling(waits))).body;
    };
    server.pass(DAY - (Date.now() % DAY) + DAY / 2);
    await play(ada, 3);
    const best = await play(ada, 1);
    expect((await play(bo, 1)).place).toBe(2);
    server.pass(DAY);
    await play(ada, 4);
    await play(bo, 2);
    const day = best.date.slice(0, 10);
    expect(brief(await server.board("The Well"))).toEqual(["1 Ada 4", "2 Bo 4"]);
    expect(brief(await server.board("The Well", { day: "today" }))).toEqual(["1 Bo 5", "2 Ada 7"]);
    expect(brief(await server.board("The Well", { day, limit: 1 }))).toEqual(["1 Ada 4"]);

    expect(await removeScore(await inspect(server.database), best.run)).toBe(true);
    expect(brief(await server.board("The Well"))).toEqual(["1 Bo 4", "2 Ada 6"]);
    expect(brief(await server.board("The Well", { day }))).toEqual(["1 Bo 4", "2 Ada 6"]);
  });

  test("the daily maze is one try, on its day, timed from the first look", async () => {
    const { server, ada } = await withAda();
    server.pass(DAY - (Date.now() % DAY) + DAY / 2);
    const { difficulties } = (await server.call("GET", "games")).body.games[0];
    const difficulty = difficulties.find((name) => name.startsWith("daily"));
    await ada.solvedMaze(difficulty);
    server.pass(20_000);
    expect((await ada.submit(await ada.solvedMaze(difficulty))).body.score).toBe(2000);
    expect((await ada.call("POST", "runs", { game: "maze", difficulty })).code).toBe("already_played");
    server.pass(DAY);
    const late = await server.signUp("Bo");
    expect((await late.call("POST", "runs", { game: "maze", difficulty })).code).toBe("unknown_game");
  });

  test("seeds cannot be gathered or drawn without end, but a saved run is kept", async () => {
    const { server, ada } = await withAda();
    const runs = [];
    while (runs.length < RATES.runsOfUser.most) {
      server.pass(1);
      runs.push({ ...(await ada.start("The Well")), commands: WELL_WIN });
      if (runs.length === 1) await ada.call("POST", "saves", wellSave("kept", runs[0].seed));
    }
    expect((await ada.call("POST", "runs", { game: "The Well" })).code).toBe("too_many");
    const statusOf = async (index) => (await ada.submit(runs.at(index))).status;
    expect([await statusOf(0), await statusOf(-LIMITS.openRuns - 1), await statusOf(-LIMITS.openRuns)]).toEqual([
      201, 404, 201,
    ]);
  });

  test("a run that outlasts an edit counts only if it ends the same", async () => {
    const { server, ada } = await withAda();
    const run = { ...(await ada.start("The Well")), commands: WELL_WIN, score: 5 };
    const afterEdit = async (from, to) => {
      const stories = [{ name: "well", story: loadStory(WELL_TEXT.replace(from, to)) }];
      return (await serve(engine, { database: server.database, stories })).as(ada.token).submit(run);
    };
    expect((await afterEdit("north: well_head", "east: well_head")).code).toBe("story_changed");
    expect((await afterEdit("score: 5", "score: 50")).code).toBe("story_changed");
    expect((await afterEdit("nettles", "thistles")).body).toMatchObject({ ranked: true, score: 5 });
  });

  test("a story's run is sent as its deeds, so a line that only the server understands does not spoil it", async () => {
    const { server, ada } = await withAda();
    const { seed } = await ada.start("The Well");
    const { session, command } = createGame(loadStory(WELL_TEXT), { seed });
    for (const line of ["nab lantern", ...WELL_WIN]) command(line);
    const ending = session.reply("");
    const stories = [{ name: "well", story: loadStory(`${WELL_TEXT}words: { take: [nab] }`) }];
    const later = (await serve(engine, { database: server.database, stories })).as(ada.token);
    const submission = submissionOf(session.game.identity, ending, session.run);
    expect((await later.submit({ ...submission, commands: session.run.commands })).code).toBe("story_changed");
    expect((await later.submit(submission)).body).toMatchObject({ won: true, ranked: true, turns: ending.turns });
  });

  test("a deed that no player could do is not done", async () => {
    const { ada } = await withAda();
    const run = await ada.start("The Well");
    const commands = ["= go north", "= take bucket", "= lower bucket"];
    expect((await ada.submit({ ...run, commands })).code).toBe("unfinished");
  });

  test("a replay past a limit is refused", async () => {
    const { ada } = await withAda();
    const run = await ada.start("The Well");
    const codeOf = async (commands) => (await ada.submit({ ...run, commands })).code;
    expect(await codeOf(Array(LIMITS.commands + 1).fill("z"))).toBe("bad_request");
    expect(await codeOf(["z".repeat(LIMITS.commandLength + 1)])).toBe("bad_request");
    expect(await codeOf(Array(600).fill("z".repeat(LIMITS.commandLength)))).toBe("too_large");
  });
});

test("a first line that could pass for a name is read as it was played, whatever the seed", async () => {
  const contest = new Catalogue([]).contest({ game: "dungeon", difficulty: "easy" });
  for (let seed = 0; seed < 60; seed++) {
    const played = wander(new DungeonAdventure({ name: "Ada" }), seed, ["n, e, s, w, oops"]);
    expect(await judge(contest, played, 0)).toMatchObject({ score: played.score, turns: played.turns });
  }
});

/** Each look finds the clock and the processor's count later by so much, however busy the machine is. */
function pace(wallMs: number, processorMs: number): void {
  let [now, looks] = [0, 0];
  vi.spyOn(performance, "now").mockImplementation(() => (now += wallMs));
  vi.spyOn(process, "cpuUsage").mockImplementation(() => ({ user: ++looks * processorMs * 1000, system: 0 }));
  onTestFinished(() => void vi.restoreAllMocks());
}

test("a costly replay lets other work run, and is stopped", async () => {
  const contest = new Catalogue([]).contest({ game: "maze", difficulty: "hard" });
  const commands = Array(LIMITS.commands).fill("map");
  pace(5, 5);
  const events = [];
  setImmediate(() => events.push("other work"));
  await judge(contest, { seed: 1, commands, resumedAt: [] }, 0, 500).catch(({ code }) => events.push(code));
  expect(events).toEqual(["other work", "replay_too_long"]);
});

test.each([
  ["other programs hold the processor", 1000, 1],
  ["other threads hash passwords", 5, 1000],
])("an honest run counts while %s", async (_, wallMs, processorMs) => {
  const contest = new Catalogue([WELL]).contest({ game: "The Well", difficulty: "" });
  pace(wallMs, processorMs);
  expect(await judge(contest, { seed: 1, commands: WELL_WIN, resumedAt: [] }, 0)).toMatchObject({ won: true });
});

test("one user's replays wait for each other, and not for another's", async () => {
  const queues = new Queues();
  let release = () => {};
  const held = new Promise((resolve) => {
    release = resolve;
  });
  let begun = 0;
  const waiting = times(LIMITS.waitingReplays, () => queues.inTurn("ada", () => held.then(void begun++)));
  await expect(queues.inTurn("ada", async () => {})).rejects.toMatchObject({ code: "too_many" });
  expect(await queues.inTurn("bo", async () => begun)).toBe(1);
  release();
  await waiting;
  expect(await queues.inTurn("ada", async () => begun)).toBe(LIMITS.waitingReplays);
});

test("the sort key orders by win, then score, then turns", () => {
  const run = fc.record({ won: fc.nat(1), score: fc.integer({ min: -1e9, max: 1e9 }), turns: fc.nat(1e6) });
  const ordered = (one, other) => {
    for (const rival of [other, { ...other, score: one.score }]) {
      const expected = rival.won - one.won || rival.score - one.score || one.turns - rival.turns;
      expect(Math.sign(sortKey(one) - sortKey(rival))).toBe(Math.sign(expected));
    }
  };
  fc.assert(fc.property(run, run, ordered), { seed: 1, numRuns: 500 });
});
