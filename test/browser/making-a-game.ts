import { expect } from "@playwright/test";

/** Fills in the topmost form by its labels, and sends it. A function stands for a picker's new thing, or a row. */
export async function fillIn(page, fields = {}) {
  const dialog = page.getByRole("dialog").nth((await page.getByRole("dialog").count()) - 1);
  for (const [name, value] of Object.entries(fields)) {
    const picker = dialog.getByRole("combobox", { name, exact: true }).last();
    if (typeof value === "function") await value(dialog);
    else if (typeof value === "boolean") await dialog.getByLabel(name, { exact: true }).setChecked(value);
    else if (typeof value === "string") await dialog.getByRole("textbox", { name, exact: true }).last().fill(value);
    else await picker.selectOption({ label: value.label });
    if (value.making) await expect(page.getByRole("dialog").last()).toContainText("Add a");
    if (value.making) await fillIn(page, value.making);
  }
  await dialog.locator(".primary").click();
}

export const pick = (label, making) => ({ label, making });
export const press = (name) => (dialog) => dialog.getByRole("button", { name, exact: true }).click();

/**
 * Makes a game with a trade, a conversation, a locked box and two endings by forms alone, has it proved, and wins it.
 * The page must show the studio, wide enough for all four panes, with a new story of one room.
 */
export async function makeAndWinAGame(page) {
  const form = async (opener, fields) => {
    await page.locator(".room-panel").getByRole("button", { name: opener, exact: true }).click();
    await expect(page.getByRole("dialog")).toHaveCount(1);
    await fillIn(page, fields);
    await expect(page.getByRole("dialog")).toHaveCount(0);
  };
  await form("Edit", { Name: "Parlour", "What the player sees": "A clock ticks." });
  await form("Add a person", { Name: "Granny" });
  await form("Add a room", { Name: "Kitchen", east: true });
  await form("Add a thing", { Name: "cup of tea" });
  await form("Add a room", { Name: "Attic", up: true });
  await form("Add a puzzle", {
    Puzzle: pick("a gift or a trade"),
    "Who wants something": pick("Granny"),
    "What they want": pick("cup of tea"),
    "The reward": pick("+ The player gets a new thing", { Name: "keys" }),
    "What the player reads on giving it": "“Just what I needed.”",
  });
  await form("Add a puzzle", {
    "What is locked": pick("+ A new box", { Name: "trunk", "Where it starts": pick("in Attic") }),
    "Inside it": pick("+ A new thing", { Name: "locket" }),
    "Its key": pick("keys"),
  });
  await form("Add a topic", { Person: pick("Granny"), Topic: "the attic", "The answer": "“My locket is up there.”" });
  await form("Add a topic", {
    Person: pick("Granny"),
    Topic: "the locket",
    "The answer": "“Bring me tea, and we shall see.”",
    "It is open": pick("after asking about the attic"),
  });
  await form("Add an ending", {
    "The player": pick("wins on getting a thing"),
    Thing: pick("locket"),
    "The last words": "It still shines.",
  });
  await form("Add a rule", {
    Command: "jump",
    "Where it works": pick("in Attic"),
    condition: press("Add a condition"),
    Condition: pick("the player does not have"),
    Thing: pick("locket"),
    Step: pick("lose the game"),
    "The words": "The boards give way.",
  });
  await expect(page.locator('.map-view [data-room="attic"] .ending')).toHaveText([/lose/, /win/]);
  await expect(page.locator(".pane-proof h3").first()).toHaveText("No dead ends");

  const replies = page.locator(".exchange .reply");
  for (const [command, reply] of [
    ["ask granny about the attic", "My locket is up there."],
    ["ask granny about locket", "Bring me tea"],
    ["east", "a cup of tea"],
    ["take tea", "Taken."],
    ["west", "Parlour"],
    ["give the tea to granny", "You now have the keys."],
    ["east", "Kitchen"],
    ["up", "a trunk"],
    ["open trunk", "locked"],
    ["unlock trunk with keys", "unlock"],
    ["open trunk", "a locket"],
    ["take locket", "It still shines."],
  ]) {
    await page.locator(".prompt input").fill(command);
    await page.locator(".prompt input").press("Enter");
    await expect(replies.last()).toContainText(reply);
  }
}
