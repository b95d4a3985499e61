import { Hono } from "hono";
import type { Leaderboard } from "../../api/protocol.ts";
import { dayOf } from "../../games/maze/rules.ts";
import type { Absences } from "../absences.ts";
import type { Accounts } from "../accounts.ts";
import { ALL_TIME, readBoard } from "../boards.ts";
import { Bookmarks } from "../bookmarks.ts";
import type { Catalogue } from "../catalogue.ts";
import type { Database } from "../database/database.ts";
import { LIMITS } from "../limits.ts";
import { Runs } from "../runs.ts";
import { Saves } from "../saves.ts";
import { check, readBody, readJson, SHAPES } from "./input.ts";
import { Logins } from "./logins.ts";
import type { Env, Site } from "./site.ts";

export interface Services {
  database: Database;
  accounts: Accounts;
  absences: Absences;
  catalogue: Catalogue;
  site: Site;
}

/** The routes of docs/api.md. */
export function api({ database, accounts, absences, catalogue, site }: Services): Hono<Env> {
  const logins = new Logins(accounts, site);
  const runs = new Runs(database, catalogue, absences);
  const saves = new Saves(database, catalogue);
  const bookmarks = new Bookmarks(database, catalogue);

  return new Hono<Env>()
    .post("/users", async (call) => {
      const { cookie, ...credentials } = await readJson(call, SHAPES.credentials);
      return call.json(logins.grant(call, await accounts.signUp(credentials, site.addressOf(call)), cookie), 201);
    })
    .post("/session", async (call) => {
      const { cookie, ...credentials } = await readJson(call, SHAPES.credentials);
      return call.json(logins.grant(call, await accounts.logIn(credentials, site.addressOf(call)), cookie));
    })
    .get("/session", async (call) => call.json({ user: (await logins.visitor(call)) ?? null }))
    .delete("/session", async (call) => {
      await logins.revoke(call);
      return call.json({});
    })
    .put("/password", async (call) => {
      const { name } = await logins.user(call);
      const { old, password, cookie } = await readJson(call, SHAPES.passwords);
      const grant = await accounts.changePassword({ name, password: old }, password, site.addressOf(call));
      return call.json(logins.grant(call, grant, cookie));
    })

    .get("/games", (call) => call.json({ games: catalogue.entries(database.now()) }))
    .get("/stories/:name", (call) =>
      call.body(catalogue.storyJson(call.req.param("name")), 200, { "content-type": "application/json" }),
    )

    .post("/runs", async (call) => {
      const user = await logins.user(call);
      return call.json(await runs.start(user, await readJson(call, SHAPES.board)), 201);
    })
    .post("/scores", async (call) => {
      const user = await logins.user(call);
      const verdict = await runs.finish(user, await readJson(call, SHAPES.submission, LIMITS.submissionBytes));
      return call.json(verdict, verdict.repeated ? 200 : 201);
    })
    .get("/scores", async (call) => {
      const { day: asked, limit, ...board } = check(SHAPES.boardQuery, call.req.query());
      catalogue.contest(board);
      board.game = catalogue.keyNow(board.game);
      const day = asked === "today" ? dayOf(database.now()) : (asked ?? null);
      const rows = await readBoard(database.db, board, day ?? ALL_TIME, limit);
      return call.json({ ...board, day, rows } satisfies Leaderboard);
    })

    .get("/saves", async (call) => {
      const user = await logins.user(call);
      return call.json({ saves: await saves.list(user, check(SHAPES.gameQuery, call.req.query()).game) });
    })
    .get("/saves/summaries", async (call) => call.json({ saves: await saves.summaries(await logins.user(call)) }))
    .post("/saves", async (call) => {
      const user = await logins.user(call);
      return call.json({ id: await saves.add(user, await readBody(call, LIMITS.saveBytes)) }, 201);
    })
    .delete("/saves/:id{[0-9a-f]+}", async (call) => {
      const user = await logins.user(call);
      await bookmarks.noteDeleted(user, await saves.remove(user, call.req.param("id")));
      return call.json({});
    })

    .get("/bookmark", async (call) => {
      const user = await logins.user(call);
      return call.json({ bookmark: await bookmarks.read(user, check(SHAPES.gameQuery, call.req.query()).game) });
    })
    .put("/bookmark", async (call) => {
      const user = await logins.user(call);
      return call.json({ rival: await bookmarks.put(user, await readJson(call, SHAPES.bookmark, LIMITS.saveBytes)) });
    });
}
