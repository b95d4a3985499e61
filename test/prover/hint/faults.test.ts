import "../../support/fresh-modules.ts";
import { expect, test, vi } from "vitest";
import { createGame } from "../../../src/play/create-game.ts";
import { planner } from "../../../src/prover/planner/plan.ts";
import { story, WELL } from "../planner/stories.ts";

vi.mock("../../../src/prover/planner/plan.ts", { spy: true });

const fail = (error) => () => {
  throw error;
};

test.each([
  ["throws", fail(new TypeError("A fault."))],
  ["runs out of stack", fail(new RangeError("Maximum call stack size exceeded"))],
  ["gives a route that does not replay", (task) => [{ operator: task.operators.at(-1), draws: [] }]],
])("a prover that %s costs the player one hint, and nothing else", (_, faulty) => {
  const game = createGame(story(WELL), { seed: 1 });
  vi.mocked(planner).mockImplementationOnce((task) => () => faulty(task));
  expect(game.command("hint")).toMatchObject({
    text: expect.stringMatching(/^I found no way/),
    room: "yard",
    turns: 0,
  });
  expect(game.command("hint").text).toMatch(/^There is a way on/);
  expect(game.command("east").room).toBe("barn");
});
