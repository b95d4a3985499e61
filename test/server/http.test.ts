import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { api } from "../../src/server/http/api.ts";
import { networkOf } from "../../src/server/http/site.ts";
import { LIMITS } from "../../src/server/limits.ts";
import { ENGINES, inspect, PASSWORD, serve, WELL } from "./support.ts";

const ADA = { name: "Ada", password: PASSWORD, cookie: true };

describe.each(ENGINES)("HTTP on %s", (engine) => {
  test("a page's log-in is a cookie that scripts and other sites cannot use", async () => {
    const server = await serve(engine);
    const { body, headers } = await server.call("POST", "users", ADA, { "x-forwarded-proto": "https" });
    expect(body.token).toBeUndefined();
    expect(headers["set-cookie"][0]).toMatch(/^clew=[\w-]{43}; Max-Age=2592000; Path=\/; HttpOnly; SameSite=Strict$/);

    const page = server.with({ cookie: headers["set-cookie"][0].split(";")[0] });
    const start = (extra) => page.call("POST", "runs", { game: "The Well" }, extra);
    expect((await start({ origin: server.url, "sec-fetch-site": "same-origin" })).status).toBe(201);
    for (const origin of ["https://other.example", "http://127.0.0.1:1", "null"]) {
      expect((await start({ origin })).code).toBe("cross_site");
    }
    expect((await start({ "sec-fetch-site": "same-site" })).code).toBe("cross_site");
    expect((await start({ "content-type": "text/plain" })).code).toBe("not_json");
    expect((await start({ "clew-user": "an earlier user" })).code).toBe("not_logged_in");
    const stale = await page.call("DELETE", "session", undefined, { "clew-user": "an earlier user" });
    expect([stale.headers["set-cookie"], (await start()).status]).toEqual([undefined, 201]);

    expect((await page.call("DELETE", "session")).headers["set-cookie"][0]).toMatch(/^clew=; Max-Age=0/);
    expect((await start()).status).toBe(401);
  });

  test.each([
    ["its address is HTTPS", { url: new URL("https://games.example") }, { origin: "https://games.example" }],
    ["a trusted proxy says so", { proxies: 1 }, { "x-forwarded-proto": "https" }],
  ])("the cookie is Secure when %s", async (_, options, extra) => {
    const server = (await serve(engine, options)).with(extra);
    const [cookie] = (await server.call("POST", "users", ADA)).headers["set-cookie"];
    expect(cookie).toMatch(/^__Host-clew=.*; Secure/);
    expect((await server.with({ cookie: cookie.split(";")[0] }).call("GET", "session")).body.user.name).toBe("Ada");
  });

  test("it answers to its own names only, but to a health check by any", async () => {
    const server = await serve(engine, { url: new URL("https://games.example") });
    const statusAs = async (host, path = "/") => (await server.call("GET", path, undefined, { host })).status;
    for (const host of ["localhost:80", "[::1]:2539", "192.0.2.7", "games.example"])
      expect(await statusAs(host)).toBe(200);
    for (const host of ["other.example", "localhost.other.example"]) expect(await statusAs(host)).toBe(421);
    expect(await statusAs("other.example", "health")).toBe(200);
    expect((await server.call("GET", "/", undefined, { host: "a b" })).code).toBe("bad_request");
    expect((await server.call("GET", "/")).headers["content-security-policy"]).toContain("default-src 'self'");
  });

  test("every error is JSON with a cause", async () => {
    const ada = await (await serve(engine)).signUp("Ada");
    const large = JSON.stringify({ name: "x".repeat(LIMITS.bodyBytes) });
    const cases = [
      [["POST", "users", "{"], 400, /not JSON/],
      [["POST", "users", "null"], 400, /expected object/],
      [["POST", "users", Buffer.from('{"name":"Zo\xeb"}', "latin1")], 400, /not UTF-8/],
      [["POST", "users", { name: true, password: PASSWORD }], 400, /^name: .*expected string/],
      [["POST", "session", { name: "a\0", password: PASSWORD }], 400, /^name: .*not text/],
      [["POST", "users", large], 413, /4,000 bytes/],
      [["POST", "users", large, { "transfer-encoding": "chunked" }], 413, /4,000 bytes/],
      [["POST", "runs", { game: "chess" }], 404, /does not have that game/],
      [["POST", "runs", { game: "maze", difficulty: "custom" }], 404, /no leaderboard/],
      [["GET", "scores"], 400, /^game: /],
      [["GET", "scores?game=maze&difficulty=easy&limit=101"], 400, /^limit: /],
      [["GET", "scores?game=maze&difficulty=easy&day=2030-02-30"], 400, /^day: /],
      [["GET", "saves?game=%00"], 400, /^game: /],
      [["GET", "stories/%E0"], 404, /no story/],
      [["DELETE", "saves/%00"], 404, /nothing to DELETE/],
      [["GET", "/../package.json"], 404, /nothing to GET/],
    ];
    for (const [request, status, cause] of cases) {
      expect(await ada.call(...request), request[1]).toMatchObject({
        status,
        body: { error: { code: expect.any(String), message: expect.stringMatching(cause) } },
      });
    }
  });

  test("a failing database shows in the health check and the log, and not to the client", async () => {
    const server = await serve(engine);
    expect((await server.call("GET", "health")).body.status).toBe("ok");
    const db = await inspect(server.database);
    for (const table of ["bests", "schema_version"]) await db.schema.dropTable(table).execute();
    expect((await server.call("GET", "health")).status).toBe(503);
    const { code, body } = await server.call("GET", "scores?game=maze&difficulty=easy");
    expect(code).toBe("server_fault");
    expect(body.error.message).not.toContain("bests");
    expect(String(server.faults.pop())).toContain("bests");
  });

  test("it lists its games, and sends a story compiled", async () => {
    const server = await serve(engine);
    const { games } = (await server.call("GET", "games")).body;
    expect(games.map(({ name }) => name)).toEqual(["maze", "dungeon", "well"]);
    expect(games[2]).toMatchObject({
      key: "The Well",
      difficulties: [""],
      blurb: expect.stringMatching(/^The village(?!.*Forge Yard)/),
    });
    expect((await server.call("GET", "stories/well")).body).toEqual(JSON.parse(JSON.stringify(WELL.story)));
  });
});

test("an address is counted by its network", () => {
  expect(["::ffff:192.0.2.1", "192.0.2.1:5000"].map(networkOf)).toEqual(["192.0.2.1", "192.0.2.1"]);
  const household = ["2001:db8::1", "2001:0DB8:0:0:a:b:c:d", "[2001:db8::2]:443"].map(networkOf);
  expect(new Set(household)).toEqual(new Set(["2001:db8:0:0"]));
  expect(networkOf("2001:db8::1:2:3:4:5")).toBe("2001:db8:0:1");
});

test("docs/api.md has every route", () => {
  const manual = readFileSync("docs/api.md", "utf8");
  for (const { method, path } of api({}).routes) {
    expect(manual).toContain(`${method} /api${path.replace(/:(\w+).*/, (_, name) => name.toUpperCase())}`);
  }
});
