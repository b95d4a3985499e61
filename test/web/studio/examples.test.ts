import { afterAll, expect, test } from "vitest";
import { editAmong } from "../../../src/author/edit/index.ts";
import { NO_FILES } from "../../../src/story/files.ts";
import { readStory } from "../../../src/story/load.ts";
import { MAIN } from "../../../src/web/studio/file/protocol.ts";
import { copyOf, EXAMPLES } from "../../../src/web/studio/standalone/examples.ts";

const IFID = "0A60AD2C-733A-45D5-8646-8273937B6A41";

afterAll(() => editAmong(NO_FILES));

test.each(EXAMPLES)("a copy of $title has every file that it names, and an IFID of its own", (example) => {
  const files = copyOf(example, IFID);
  const { story } = readStory(files[MAIN], (path) => files[path]);
  expect([story?.title, story?.ifid]).toEqual([example.title, IFID]);
});
