// Test files share their modules, so what one has set in them must not reach the next.
import { afterAll } from "vitest";
import { editAmong } from "../../src/author/edit/manuscript.ts";
import { NO_FILES } from "../../src/story/files.ts";

afterAll(() => editAmong(NO_FILES));
