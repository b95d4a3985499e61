import { once } from "node:events";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { request } from "node:http";
import { createServer } from "node:net";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { text as textOf } from "node:stream/consumers";
import { describe, expect, it, onTestFinished } from "vitest";
import { MAX_REQUEST_BYTES } from "../../../src/cli/studio/app.ts";
import { clew, startClew, tempFolder } from "../../support/clew.ts";

const STORY = "clew: 1\ntitle: Private\nrooms: { hall: }\n";

async function studio({ home = tempFolder(), story = "story.yaml", args = ["--no-open", "--port", "0"], env } = {}) {
  writeFileSync(join(home, "story.yaml"), STORY);
  const child = startClew(["studio", story, ...args], { home, env });
  const link = await new Promise((found) => {
    createInterface(child.stdout).on("line", (line) => line.startsWith("http") && found(new URL(line)));
  });
  const token = link.hash.slice(1);
  const ask = async (method, path, { key = token, headers, body } = {}) => {
    const authorization = key === null ? {} : { Authorization: `Bearer ${key}` };
    const sent = request(link.origin, { method, path, agent: false, headers: { ...authorization, ...headers } });
    const [response] = await once(sent.end(body), "response");
    return { status: response.statusCode, headers: response.headers, text: await textOf(response) };
  };
  return { child, link, token, ask, read: () => readFileSync(join(home, "story.yaml"), "utf8") };
}

async function overwriting({ ask }) {
  return JSON.stringify({ text: "new", version: JSON.parse((await ask("GET", "/api/story")).text).version });
}

describe("the server", () => {
  it("reads only the files that a story could name", async () => {
    const home = tempFolder();
    for (const name of ["part.yaml", "notes.txt", ".hidden.yaml"]) writeFileSync(join(home, name), "rooms:");
    const { ask } = await studio({ home });
    const look = async (path) => JSON.parse((await ask("GET", `/api/story?path=${path}`)).text);
    expect(await look("part.yaml")).toMatchObject({ text: "rooms:" });
    for (const path of ["notes.txt", ".hidden.yaml", "../part.yaml"]) expect((await look(path)).state).toBe("failed");
    expect((await ask("GET", "/api/story?path=part.yaml", { key: null })).status).toBe(401);
  });

  it("answers only its own page", async () => {
    const served = await studio();
    const { ask, read, token, link } = served;
    const body = await overwriting(served);
    expect(link.hostname).toBe("127.0.0.1");
    for (const [status, options] of [
      [401, { key: null }],
      [401, { key: "" }],
      [401, { key: token.slice(1) }],
      [401, { key: "x".repeat(token.length) }],
      [403, { headers: { Host: `elsewhere.example:${link.port}` } }],
      [403, { headers: { Host: "127.0.0.1" } }],
      [403, { headers: { Origin: "http://elsewhere.example" } }],
      [403, { headers: { Origin: "http://127.0.0.1" } }],
      [403, { headers: { Origin: "null" } }],
    ]) {
      const answers = [
        await ask("GET", "/api/story", options),
        await ask("POST", "/api/welcome", options),
        await ask("PUT", "/api/story", { ...options, body }),
      ];
      expect(answers.map((answer) => answer.status)).toEqual([status, status, status]);
    }
    expect(read()).toBe(STORY);
    await ask("PUT", "/api/story", { body, headers: { Origin: link.origin } });
    expect(read()).toBe("new");
  });

  it("gives away nothing without the key, and serves no other file", async () => {
    const { ask, token } = await studio();
    for (const path of ["/", "/main.js"]) {
      const { status, text, headers } = await ask("GET", path, { key: null });
      expect([status, text.includes(token), text.includes("title: Private")]).toEqual([200, false, false]);
      expect(headers).toMatchObject({ "referrer-policy": "no-referrer", "cache-control": "no-store" });
      expect(headers["content-security-policy"]).toMatch(/default-src 'none'.*frame-ancestors 'none'/);
    }
    for (const path of ["/story.yaml", "/../clew.js", "/api/story/other.yaml"]) {
      expect((await ask("GET", path)).status).toBe(404);
    }
  });

  it("refuses a malformed save, and a huge one before it is sent", async () => {
    const { ask, read } = await studio();
    for (const body of ["", "{", "null", '{"text":"x"}', '{"text":1,"version":null}']) {
      expect((await ask("PUT", "/api/story", { body })).status).toBe(400);
    }
    const huge = await ask("PUT", "/api/story", { headers: { "Content-Length": MAX_REQUEST_BYTES + 1 } });
    expect([huge.status, read()]).toEqual([413, STORY]);
  });
});

describe("the command", () => {
  it.skipIf(process.platform === "win32")("gives the browser a key that works once", async () => {
    const home = tempFolder();
    const opened = join(home, "opened");
    for (const opener of ["xdg-open", "open"]) {
      writeFileSync(join(home, opener), `#!/bin/sh\necho "$1" > "${opened}"\n`, { mode: 0o755 });
    }
    const { ask, token } = await studio({ home, args: ["--port", "0"], env: { PATH: home } });
    await expect.poll(() => existsSync(opened) && readFileSync(opened, "utf8"), { timeout: 30_000 }).toMatch(/\n$/);
    const key = readFileSync(opened, "utf8").trim().split("#")[1];
    expect((await ask("GET", "/api/story", { key })).status).toBe(401);
    expect(JSON.parse((await ask("POST", "/api/welcome", { key })).text).token).toBe(token);
    expect((await ask("POST", "/api/welcome", { key })).status).toBe(401);
  });

  it("opens the copy of a bundled story that was made before", async () => {
    const home = tempFolder();
    writeFileSync(join(home, "my-katacombs.yaml"), STORY);
    const { ask } = await studio({ home, story: "katacombs" });
    expect(JSON.parse((await ask("POST", "/api/welcome")).text).name).toBe("my-katacombs.yaml");
    expect(JSON.parse((await ask("GET", "/api/story")).text).text).toBe(STORY);
  });

  it("works on a copy of the folder of a bundled story that is in several files", async () => {
    const home = tempFolder();
    const { ask } = await studio({ home, story: "gone-away" });
    expect(JSON.parse((await ask("POST", "/api/welcome")).text).name).toBe("my-gone-away/gone-away.yaml");
    const { text } = JSON.parse((await ask("GET", "/api/story?path=kit.yaml")).text);
    expect(text).toBe(readFileSync("stories/gone-away/kit.yaml", "utf8"));
  });

  it("goes on where there is no browser", async () => {
    const home = tempFolder();
    const { child, ask } = await studio({ home, args: ["--port", "0"], env: { PATH: home } });
    expect(String(await once(child.stderr, "data"))).toContain("Copy the link");
    expect((await ask("GET", "/")).status).toBe(200);
  });

  it("takes another port while the file's own is in use, and stops cleanly", async () => {
    const options = { home: tempFolder(), args: ["--no-open"] };
    const [first, second] = [await studio(options), await studio(options)];
    expect(second.link.port).not.toBe(first.link.port);
    expect((await second.ask("GET", "/api/story", { key: first.token })).status).toBe(401);
    first.child.kill("SIGINT");
    expect(await once(first.child, "exit")).toEqual([0, null]);
  });

  it("names the cause when it cannot start", async () => {
    const home = tempFolder();
    mkdirSync(join(home, "folder"));
    writeFileSync(join(home, "latin.yaml"), Buffer.from("title: café", "latin1"));
    const taken = createServer().listen(0, "127.0.0.1");
    onTestFinished(() => void taken.close());
    await once(taken, "listening");
    for (const [args, cause] of [
      [["folder"], "not an ordinary file"],
      [["latin.yaml"], "not UTF-8"],
      [["nowhere/new.yaml"], "Cannot create nowhere/new.yaml"],
      [["katacomb"], "Did you mean katacombs?"],
      [["cave"], "clew studio cave.yaml"],
      [["new.yaml", "--port", `${taken.address().port}`], "another program is using it"],
    ]) {
      const { status, stderr } = clew(["studio", ...args, "--no-open"], { home });
      expect([status, stderr]).toEqual([2, expect.stringContaining(cause)]);
    }
  });
});
