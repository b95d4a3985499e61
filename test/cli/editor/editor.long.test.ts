import { chmodSync, lstatSync, readdirSync, readFileSync, rmSync, statSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { parse } from "yaml";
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
  it("makes a game with a trade, a conversation, a locked box and two endings, which is proved and won", {
    timeout: 180_000,
  }, async () => {
    const author = openEditor(["new", "café.yaml"]);
    const prose = 'Sign: "Table #3 is {free}", it\'s said.';
    await author.type("Café Noir", "Parlour", prose);
    await author.choose("The player reads them", "Add a room");
    await author.type("Attic", "Dust.");
    await author.choose("up from Parlour", "Add a person");
    await author.type("Granny", "Small and fierce.");
    await author.choose("in Parlour", "Add a rule", "the player types");
    await author.type("give the cup of tea to Granny");
    await author.see("What is “cup of tea”?");
    await author.choose("A new thing");
    await author.type("", "Still hot.");
    await author.choose(
      "in Parlour",
      "something to pick up",
      "Yes, it is handed over",
      "No, none",
      "give the player",
      "A new thing",
    );
    await author.type("clé dorée", "");
    await author.choose("That is all", "Add a puzzle", "a locked door or box");
    await author.choose("A new box");
    await author.type("trunk", "");
    await author.choose("in Attic", "A new thing");
    await author.type("locket", "");
    await author.choose("clé dorée", "Add a topic", "Granny");
    await author.type("the attic", "“My locket is up there.”");
    await author.choose("Add an ending", "wins on getting", "locket");
    await author.type("Santé!");
    await author.choose("Add an ending", "loses on typing");
    await author.type("kick Granny", "She kicks back.");

    await author.choose("Check");
    await author.see("Proved: there is no dead end");
    await author.back();
    await author.choose("Play now");
    await author.see(prose);
    await author.type("ask granny about attic");
    await author.see("My locket is up there.");
    await author.type("give tea to granny");
    await author.see("You don't have the cup of tea.");
    await author.type("take tea", "give tea to granny");
    await author.see("You now have the clé dorée.");
    await author.type("up", "unlock trunk with cle doree", "open trunk", "take locket");
    await author.see("Santé!");
    await author.type("quit");
    await author.choose("Leave");
    expect(await author.exited).toMatchObject({ exitCode: 0 });

    const { home } = author;
    expect(readFileSync(join(home, "café.yaml"), "utf8")).toMatch(/^ifid: [\dA-F]{8}(?:-[\dA-F]{4}){3}-[\dA-F]{12}$/m);
    const proof = JSON.parse(clew(["check", "café.yaml", "--json"], { home }).stdout);
    expect(proof).toMatchObject({ errors: [], warnings: [], winnable: true, complete: true, deadEnds: [] });
    const lost = clew(["play", "café", "--json"], { home, input: "kick granny\n" });
    expect(jsonLines(lost.stdout).at(-1)).toMatchObject({ status: "lost" });
  });

  it("goes back one question on Escape, from the first on", async () => {
    const author = openEditor(["new", "a.yaml"]);
    await author.type("Quik", "Dn");
    await author.back(2);
    await author.type(`${KEY.ctrlU}Quick`, `${KEY.ctrlU}Den`, "Dim.");
    await author.choose("Add a room");
    await author.type("Cav");
    await author.back();
    await author.type("e", "Wet.");
    await author.choose("down from Den");
    expect(outline(readFileSync(join(author.home, "a.yaml"), "utf8"))).toMatchObject({
      title: "Quick",
      rooms: [{ id: "den" }, { id: "cave" }],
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
    await author.choose("Add a room");
    await author.type("Cave", "Wet.");
    author.press(KEY.ctrlC);
    expect(await author.exited).toMatchObject({ exitCode: 130 });
    expect(author.screen()).toContain("clew edit a.yaml");
    expect(author.raw().lastIndexOf("\x1b[?25h")).toBeGreaterThan(author.raw().lastIndexOf("\x1b[?25l"));
    expect(parse(readFileSync(join(author.home, "a.yaml"), "utf8")).rooms).toMatchObject({
      den: { name: "Den", description: "One.\n\nTwo.\nThree." },
      cave: { description: "Wet." },
    });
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

  it("copies the whole folder of a bundled story that is in several files", async () => {
    const author = openEditor(["edit", "gone-away"]);
    await author.choose("Yes, in the folder my-gone-away");
    const copy = join(author.home, "my-gone-away/gone-away.yaml");
    const changed = changes(readFileSync("stories/gone-away/gone-away.yaml", "utf8"), readFileSync(copy, "utf8"));
    expect(changed.filter((line) => line.startsWith("+"))).toEqual([expect.stringMatching(/^\+ifid: /)]);
    expect(clew(["test", copy]).status).toBe(0);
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
    await author.choose("Title and settings", "Title");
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
    await author.choose("Title and settings", "Author");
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
    await author.choose("Change something");
    await author.see('There is no room with the id "wier"');
    writeFileSync(path, MILL);
    await author.choose("I have mended it");
    rmSync(path);
    await author.choose("Rooms", "Write the file again");
    await author.see("yard (the start)");
    expect(read()).toBe(MILL);
  });

  it("shows a hand-written rule in words, and changes nothing by looking", async () => {
    const { read, open } = withStory();
    const author = open();
    await author.choose("Change something", "Rules", "“turn the sluice");
    await author.see("If: either the sluice is shut or mice > 4");
    await author.back(2);
    await author.choose("Rooms", "Mill Floor", "What the player sees");
    await author.type("");
    await author.choose("Name");
    await author.type("");
    expect(read()).toBe(MILL);
  });

  it("turns a way, describes a room that a way leads to, and removes a thing in use", async () => {
    const { read, open } = withStory();
    const author = open();
    await author.choose("Change something", "Rooms", "weir", "Ways out", "east to yard", "Direction", "down");
    await author.see("The way down from “weir”");
    await author.back();
    await author.choose("Add a way out", "A new room");
    await author.type("Island", "Reeds.");
    await author.choose("north");
    expect(parse(read()).rooms).toMatchObject({
      yard: { exits: { up: "weir" } },
      weir: { exits: { north: "island" } },
      island: { description: "Reeds." },
    });
    await author.back(3);
    await author.choose("Things", "crank", "Remove it");
    await author.see("• the rule “turn sluice”");
    await author.choose("They work without it", "Yes");
    expect(read()).toContain("when: sluice.shut or mice > 4");
  });

  it("gives a person a route, which is no good until it has two rooms", async () => {
    const { read, open } = withStory(
      "clew: 1\nrooms: { quay: { exits: { east: lane } }, lane: {} }\nthings:\n  postman: { person: true }\n",
    );
    const author = open();
    await author.choose("Change something", "People", "postman", "As a person", "Walks this round", "quay");
    await author.see("A route needs at least two rooms.");
    await author.choose("Add a room", "lane", "That is all");
    expect(read()).toContain("route: [quay, lane]");
  });

  it("keeps every answer of a puzzle that is refused, to be changed and tried again", async () => {
    const things = "things: { gem: { in: vault }, pin: { in: hall } }\n";
    const { read, open } = withStory(`clew: 1\nrooms: { hall: { exits: { down: vault } }, vault: {} }\n${things}`);
    const author = open();
    await author.choose("Add a puzzle", "a locked door", "a new door");
    await author.type("hatch");
    await author.choose("gem");
    await author.see("could never get at the gem");
    await author.choose("Its key", "pin", "Try again");
    expect(parse(read()).things.hatch).toEqual({ locked: true, key: "pin" });
  });

  it("builds, reads back and reorders a rule with a switch, a counter and a hidden way", async () => {
    const { home, read, open } = withStory(
      "clew: 1\ntitle: Lever\nrooms:\n  crypt: { exits: { down: vault } }\n  vault:\n",
    );
    const author = open();
    await author.choose("Add a rule", "the player types");
    await author.type("chant");
    await author.choose("no thing", "No, none", "unlock, open", "A way that is hidden", "the way down");
    await author.choose("Add a step", "add to a counter");
    await author.type("echoes", "9", "2");
    await author.choose("Add a step", "unlock, open", "A new switch");
    await author.type("awake");
    await author.choose("That is all", "Change something", "Rules", "“chant”", "Then: turn “awake” on", "Move it up");
    await author.choose("If: add a condition", "a number is less", "“echoes”");
    await author.type("2", "");
    await author.back();
    await author.choose("Add a rule", "the player types");
    await author.type("hush");
    await author.choose("no thing", "No, none", "unlock, open", "shut the hidden way down", "That is all");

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
    await author.choose("Title and settings", "Title");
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
    await author.choose("Add a room");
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
    await author.choose("Change something", "Rooms");
    expect(author.screen()).toMatch(/^Gaol/);
    await author.type("zzz", "elan");
    expect(author.screen()).toMatch(/^Gaol.*Room: élan/s);
    await author.back();
    await author.type("cell 7");
    await author.see("○ What the player sees: Bars. Bars.…");
    author.resize(80, 24);
    await author.see("Gaol ↑↓ and Enter choose · Esc goes back");
    await author.back(3);
    await author.choose("Leave");
    expect(await author.exited).toMatchObject({ exitCode: 0 });
  });
});
