import { connect } from "node:net";
import { resolve } from "node:path";
import { text } from "node:stream/consumers";
import { describe, expect, test } from "vitest";
import { RATES } from "../../src/server/limits.ts";
import { clew, tempFolder } from "../support/clew.ts";
import { freePort, httpsProxy, SITE_NAME } from "./https-proxy.ts";
import {
  countOf,
  ENGINES,
  emptyDatabase,
  PASSWORD,
  serve,
  serveProcess,
  times,
  WELL_WIN,
  wellSave,
} from "./support.ts";

const STORIES = resolve("test/cli/fixtures");

/** As docs/server.md says to deploy several instances. */
async function deploy() {
  const port = await freePort();
  const origin = `https://${SITE_NAME}:${port}`;
  const env = { DATABASE_URL: await emptyDatabase("PostgreSQL") };
  const args = ["--url", origin, "--trust-proxy", "--stories", STORIES];
  const instances = await times(2, () => serveProcess(args, { env }));
  const proxy = await httpsProxy(
    port,
    instances.map((each) => each.port),
  );
  return { ...proxy, site: proxy.visitorAt("127.0.0.1"), port, origin, instances };
}

test("a health check needs no Host header", async () => {
  const socket = connect((await serve("SQLite")).port, "127.0.0.1");
  socket.write("GET /api/health HTTP/1.0\r\n\r\n");
  expect(await text(socket)).toMatch(/^HTTP\/1.1 200 /);
});

describe.runIf(ENGINES.includes("PostgreSQL"))("two instances on PostgreSQL behind an HTTPS proxy", () => {
  test("a page's secure cookie works at both, and from no other site", async () => {
    const { site, origin } = await deploy();
    const page = site.with({ origin, "sec-fetch-site": "same-origin" });
    expect((await page.call("GET", "/")).body).toContain("<title>Clew Arcade</title>");
    const { headers } = await page.call("POST", "users", { name: "Ada", password: PASSWORD, cookie: true });
    const [cookie, ...attributes] = headers["set-cookie"][0].split("; ");
    expect(cookie).toMatch(/^__Host-clew=/);
    expect(attributes).toEqual(expect.arrayContaining(["Secure", "HttpOnly", "SameSite=Strict"]));

    const ada = page.with({ cookie });
    const started = await ada.call("POST", "runs", { game: "The Well", difficulty: "" });
    const finished = await ada.submit({ game: "The Well", seed: started.body.seed, commands: WELL_WIN, ranked: true });
    expect(finished).toMatchObject({ status: 201, body: { ranked: true, place: 1 } });
    expect(finished.headers["x-instance"]).not.toBe(started.headers["x-instance"]);

    for (const other of ["https://elsewhere.test", origin.replace("https", "http")]) {
      expect((await ada.call("DELETE", "session", undefined, { origin: other })).code).toBe("cross_site");
    }
    await ada.call("DELETE", "session");
    expect(await times(2, async () => (await ada.call("GET", "session")).body.user)).toEqual([null, null]);
  });

  test("guesses count against the address that the proxy saw, whatever the client claims", async () => {
    const { site, visitorAt } = await deploy();
    await site.signUp("Ada");
    const { most } = RATES.guessesAtNameFromAddress;
    const stranger = (index: number) => visitorAt("127.0.0.2").with({ "x-forwarded-for": `192.0.2.${index}` });
    const guesses = await times(most + 2, (index) => stranger(index).logIn("Ada", "a guess"));
    expect([countOf(guesses, 401), countOf(guesses, 429)]).toEqual([most, 2]);
    expect((await site.logIn("Ada")).status).toBe(200);
  });

  test("a terminal that trusts the certificate logs in, and its save and score arrive", async () => {
    const { site, port, certificate } = await deploy();
    const logIn = ["login", `https://127.0.0.1:${port}`, "--name", "Ada", "--sign-up"];
    expect(clew(logIn, { input: PASSWORD }).stderr).toMatch(/certificate/i);

    const trusting = { home: tempFolder(), env: { NODE_EXTRA_CA_CERTS: certificate } };
    expect(clew(logIn, { ...trusting, input: PASSWORD }).status).toBe(0);
    clew(["play", resolve(STORIES, "well.yaml")], { ...trusting, input: ["save early", ...WELL_WIN].join("\n") });
    expect(await site.board("The Well")).toMatchObject([{ user: "Ada", won: true, score: 5 }]);
    const saves = await site.as((await site.logIn("Ada")).body.token).saves();
    expect(saves.map(({ text }) => JSON.parse(text).name)).toContain("early");
  });

  test.each(["SIGTERM", "SIGKILL"])("play goes on when one instance gets %s", async (signal) => {
    const { site, instances } = await deploy();
    const ada = await site.signUp("Ada");
    const runs = await times(2, () => ada.start("The Well"));
    await times(2, (index) => ada.call("POST", "saves", wellSave(`save ${index}`)));
    instances[0].child.kill(signal);
    await instances[0].exited;

    const verdicts = await times(2, (index) => ada.submit({ ...runs[index], commands: WELL_WIN }));
    expect(countOf(verdicts, 201)).toBe(2);
    expect(await ada.saves()).toHaveLength(2);
  });
});
