import { coldRun, RUNS } from "./cold-run.ts";

function ring(size: number): string {
  const each = (line: (index: number) => string) => Array.from({ length: size }, (_, index) => line(index)).join("\n");
  const rooms = each(
    (index) => `  room${index}:
    description: The lamp is {if lamp${index}.lit}lit{else}cold{end}.
    exits: { north: room${(index + 1) % size} }
    rules:
      - { on: light lamp${index}, once: true, set: { lamp${index}.lit: true }, say: It flares. }`,
  );
  const things = each((index) => `  lamp${index}: { in: room${index}, state: { lit: false } }`);
  return `clew: 1\ntitle: Ring\nrooms:\n${rooms}\nthings:\n${things}\n`;
}

console.log(
  `From a story's text to its first reply: the median time and the peak process memory of ${RUNS} cold runs.`,
);
console.table(
  [1, 100, 1000, 10_000].map((rooms) => {
    const text = ring(rooms);
    const setUp = `import { createGame, loadStory } from "./dist/index.js"; const text = ${JSON.stringify(text)};`;
    return { rooms, characters: text.length, ...coldRun(setUp, "createGame(loadStory(text))") };
  }),
);
