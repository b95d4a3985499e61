import { chmodSync, lstatSync, readdirSync, readFileSync, rmSync, statSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { outline } from "../../../src/author/edit/index.ts";
import { changes, MILL } from "../../author/edit/support.ts";
import { clew, jsonLines, tempFolder } from "../../support/clew.ts";
import { KEY } from "../../support/terminal.ts";
import { openEditor } from "./author.ts";

function withStory(content = MILL) {
  const home = tempFolder();
  const path = join(home, "story.yaml");
  writeFileSync(path, content);
  return {
    home,
    path,
    read: () => readFileSync(path, "utf8"),
    open: (options) => openEditor(["edit", "story.yaml"], { home, ...options }),
  };
}

const paste = (text) => `\x1b[200~${text}\x1b[201~`;

describe("clew new", () => {
  it("goes from nothing to a three-room game with an action, loses an item in use, and is proved and won", {
    timeout: 180_000,
  }, async () => {
    const author = openEditor(["new", "café.yaml"]);
    const prose = 'Sign: "Table #3 is {free}", it\'s said.';
    await author.type("Café Noir", "Rue Étroite", prose);
    await author.choose("Rooms", "Add a room");
    await author.type("Café", "Chairs on tables.");
    await author.choose("Rue Étroite", "in", "Things here", "Add a new thing");
    await author.type("coffee machine", "");
    await author.choose("Something that stays put", "Actions with it", "Add an action");
    await author.type("crank");
    await author.choose("only in Café", "Give the player a thing", "A new thing");
    await author.type("clé dorée");
    await author.choose("Add something that happens", "Add to the score");
    await author.type("5");
    await author.choose("Add a condition", "The player has a thing", "A new thing", "in Rue Étroite");
    await author.type("old token");
    await author.back(4);
    await author.choose("Add a way out", "A new room");
    await author.type("Wine Cellar");
    await author.choose("down", "Way down", "Add a door");
    await author.type("trap door");
    await author.choose("It starts locked", "A key", "clé dorée");
    await author.back(3);
    await author.choose("Endings", "Add a way to win", "On reaching a room", "Wine Cellar");
    await author.type("Santé!");
    await author.back(2);

    await author.choose("Things", "old token", "Remove this thing");
    await author.see("• the action “crank coffee machine” in “Café”");
    await author.choose("They work without it", "Yes");
    await author.back();
    await author.choose("Check");
    await author.see("Proved: there is no dead end");
    await author.back();
    await author.choose("Play now");
    await author.see(prose);
    await author.type("in", "crank machine", "unlock trap door with cle doree", "down");
    await author.see("Santé!");
    await author.type("quit");
    await author.choose("Leave");
    expect(await author.exited).toMatchObject({ exitCode: 0 });

    const { home } = author;
    const text = readFileSync(join(home, "café.yaml"), "utf8");
    expect(text).toMatch(/^ifid: [\dA-F]{8}(?:-[\dA-F]{4}){3}-[\dA-F]{12}$/m);
    expect(text).not.toContain("token");
    const proof = JSON.parse(clew(["check", "café.yaml", "--json"], { home }).stdout);
    expect(proof).toMatchObject({ errors: [], warnings: [], winnable: true, complete: true, deadEnds: [] });
    const input = clew(["solve", "café.yaml"], { home }).stdout;
    expect(jsonLines(clew(["play", "café.yaml", "--json"], { home, input }).stdout).at(-1)).toMatchObject({
      status: "won",
      score: 5,
    });
  });

  it("never overwrites a file", async () => {
    const { home, read } = withStory();
    expect(clew(["new", "story.yaml"], { home })).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("already exists"),
    });
    await openEditor(["new"], { home }).type("Story");
    expect(read()).toBe(MILL);
    expect(outline(readFileSync(join(home, "story-2.yaml"), "utf8")).title).toBe("Story");
  });

  it("has saved every answer when Ctrl-C comes, also those typed ahead, and gives the terminal back", async () => {
    const author = openEditor(["new", "a.yaml"]);
    await author.see("What is your story called?");
    author.press(`Quick\rDen\r${paste("One.\r\rTwo.")}\nThree.\r`);
    await author.see("What would you like to do?");
    author.press(KEY.ctrlC);
    expect(await author.exited).toMatchObject({ exitCode: 130 });
    expect(author.screen()).toContain("clew edit a.yaml");
    expect(author.raw().lastIndexOf("\x1b[?25h")).toBeGreaterThan(author.raw().lastIndexOf("\x1b[?25l"));
    expect(outline(readFileSync(join(author.home, "a.yaml"), "utf8")).rooms).toMatchObject([
      { name: "Den", description: "One.\n\nTwo.\nThree." },
    ]);
  });

  it("says that it needs a terminal, and makes no file", () => {
    const home = tempFolder();
    expect(clew(["new", "a.yaml"], { home, input: "Title\n" })).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("needs a terminal"),
    });
    expect(clew(["new", "no/such/a.yaml"], { home }).stderr).toContain("no such file or directory");
    expect(readdirSync(home)).toEqual([]);
  });
});

describe("clew edit", () => {
  it("prints the errors of a story instead of opening it", () => {
    const { home } = withStory(MILL.replace("west: weir", "west: wier"));
    expect(clew(["edit", "story.yaml"], { home })).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/^story.yaml:16:\d+: error/),
    });
  });

  it("offers a copy of a bundled story, as a work of its own", async () => {
    const author = openEditor(["edit", "escape-room"]);
    await author.choose("Yes, as my-escape-room.yaml");
    const changed = changes(
      readFileSync("stories/escape-room.yaml", "utf8"),
      readFileSync(join(author.home, "my-escape-room.yaml"), "utf8"),
    );
    expect(changed.filter((line) => line.startsWith("+"))).toEqual([expect.stringMatching(/^\+ifid: /)]);
  });

  it.each([
    ["UTF-8 with a BOM and CRLF", (text) => Buffer.from(`\uFEFF${text.replaceAll("\n", "\r\n")}`)],
    ["UTF-16LE", (text) => Buffer.from(`\uFEFF${text}`, "utf16le")],
    ["UTF-16BE", (text) => Buffer.from(`\uFEFF${text}`, "utf16le").swap16()],
  ])("saves %s as it came, through a link and with its permissions, and undoes to the byte", async (_, encode) => {
    const { home, path } = withStory(encode(MILL));
    chmodSync(path, 0o640);
    symlinkSync("story.yaml", join(home, "link.yaml"));
    const author = openEditor(["edit", "link.yaml"], { home });
    await author.choose("Title and start", "Title");
    await author.type(" à eau");
    await author.choose("Yes");
    const retitled = MILL.replace("The Mill   #", "The Mill à eau   #").replace(/^start:/m, "ifid: The Mill\n$&");
    expect(readFileSync(path)).toEqual(encode(retitled));
    await author.back();
    await author.choose("Undo");
    expect(readFileSync(path)).toEqual(encode(MILL));
    expect([lstatSync(join(home, "link.yaml")).isSymbolicLink(), statSync(path).mode & 0o777]).toEqual([true, 0o640]);
    expect(readdirSync(home).sort()).toEqual(["link.yaml", "story.yaml"]);
  });

  it("keeps what another program wrote meanwhile, and what was typed", async () => {
    const { path, read, open } = withStory();
    const author = open();
    await author.choose("Title and start", "Author");
    const theirs = MILL.replace("Loud water.", "Quiet water.");
    writeFileSync(path, theirs);
    await author.type("A. Miller");
    await author.see("Another program has changed story.yaml");
    expect(read()).toBe(theirs);
    await author.choose("Make my change too");
    expect(changes(theirs, read())).toEqual(["+author: A. Miller"]);

    await author.back();
    const again = read().replace("Quiet", "Still");
    writeFileSync(path, again);
    await author.choose("Undo");
    expect(read()).toBe(again);
  });

  it("waits while another program has broken or deleted the file", async () => {
    const { path, read, open } = withStory();
    const author = open();
    await author.see("What would you like to do?");
    writeFileSync(path, MILL.replace("west: weir", "west: wier"));
    await author.choose("Rooms");
    await author.see('There is no room with the id "wier"');
    writeFileSync(path, MILL);
    await author.choose("I have mended it");
    rmSync(path);
    await author.choose("yard", "Write the file again");
    await author.see("Room: yard");
    expect(read()).toBe(MILL);
  });

  it("shows a hand-written rule as it is, and changes nothing by looking", async () => {
    const { read, open } = withStory();
    const author = open();
    await author.choose("Actions", "The action “turn sluice” (hand-written)");
    await author.see("when: has crank and (sluice.shut or mice > 4)");
    await author.choose("Keep it");
    await author.back();
    await author.choose("Rooms", "Mill Floor", "Description");
    await author.type("");
    await author.choose("Name");
    await author.type("");
    expect(read()).toBe(MILL);
  });

  it("builds, reads back and reorders an action with a switch, a counter and a hidden exit", async () => {
    const { home, read, open } = withStory("clew: 1\ntitle: Lever\nrooms:\n  crypt:\n");
    const author = open();
    await author.choose("Actions", "Add an action");
    await author.type("chant");
    await author.choose("anywhere", "Open a hidden exit", "A new hidden exit", "crypt", "A new room");
    await author.type("vault");
    await author.choose("down", "Add something", "Add to a counter");
    await author.type("echoes", "2");
    await author.choose("Add something", "Turn a switch");
    await author.type("awake");
    await author.choose("from now on, “awake” is on", "3.", "Make it happen earlier");
    await author.choose("Add a condition", "A counter", "echoes");
    await author.type("2");
    await author.choose("Only if", "Turn it round");
    await author.back();
    await author.choose("Add an action");
    await author.type("hush");
    await author.choose("anywhere", "Shut a hidden exit", "shut the hidden way down");

    expect(read()).toContain(
      "when: echoes < 2\n    set: { secret_way_to_vault: true, awake: true, echoes: echoes + 2 }\n",
    );
    const input = "down\nchant\ndown\nup\nhush\nchant\ndown\n";
    const rooms = jsonLines(clew(["play", "story.yaml", "--json"], { home, input }).stdout).map(({ room }) => room);
    expect(rooms.join(" ")).toBe("crypt crypt crypt vault crypt crypt crypt crypt");
  });

  it("keeps a trial's saves for the sitting, and nothing in the profile", async () => {
    const { home, open } = withStory(
      "clew: 1\nrooms: { yard: { exits: { north: barn } }, barn: {} }\nrules: [{ on: sing, score: 5, win: Bravo. }]\n",
    );
    const author = open();
    await author.choose("Play now");
    await author.type("north", "save", "sing", "quit");
    await author.choose("Play now");
    await author.type("restore");
    await author.see("Restored");
    await author.type("south", "quit");
    await author.choose("Leave");
    await author.exited;
    expect(readdirSync(home)).toEqual(["story.yaml"]);
  });

  it.each([
    ["Yes", /^ifid: Old$/m],
    ["No", /^ifid: [\dA-F-]{36}$/m],
  ])("asks whether a story known by its title is the same under a new one: %s", async (answer, ifid) => {
    const author = withStory("clew: 1\ntitle: Old\nrooms: { yard: {} }\n").open();
    await author.choose("Title and start", "Title");
    await author.type(" Two");
    await author.choose(answer);
    expect(readFileSync(join(author.home, "story.yaml"), "utf8")).toMatch(ifid);
  });

  it("names the part of the story where a player gets stuck", async () => {
    const rooms =
      "rooms:\n  ledge:\n    exits: { down: { to: pit, one_way: true }, up: top }\n  pit:\n  top:\n  attic:\n";
    const author = withStory(`clew: 1\ntitle: Cliff\n${rooms}rules: { after: arrive top, win: Made it. }\n`).open();
    await author.choose("Check");
    await author.see("Ways to get stuck: • The way down from “ledge”:");
    await author.see("• “attic”: No play reaches this room.");
  });

  it("keeps what was typed when it is refused", async () => {
    const author = withStory().open();
    await author.choose("Rooms", "Add a room");
    await author.type("Loft");
    await author.see("The name “loft” is taken");
    await author.type(" Two");
    await author.see("What does the player see in Loft Two?");
  });

  it("fits a small terminal, and searches a long list", async () => {
    const rooms = Array.from(
      { length: 300 },
      (_, index) => `  cell_${index}: { description: ${"Bars. ".repeat(30)}}\n`,
    );
    const author = withStory(`clew: 1\ntitle: Gaol\nrooms:\n${rooms.join("")}  élan:\n`).open({ cols: 40, rows: 14 });
    await author.choose("Rooms");
    expect(author.screen()).toMatch(/^Gaol/);
    await author.type("zzz", "elan");
    expect(author.screen()).toMatch(/^Gaol.*Room: élan/s);
    await author.back();
    await author.type("cell 7");
    await author.see("○ Description: Bars. Bars. Bars. Ba…");
    author.resize(80, 24);
    await author.see("Gaol ↑↓ and Enter choose · Esc goes back");
    await author.back(2);
    await author.choose("Leave");
    expect(await author.exited).toMatchObject({ exitCode: 0 });
  });
});
