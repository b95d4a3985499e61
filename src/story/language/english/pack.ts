import { MESSAGES } from "../../library/messages/index.ts";
import type { Pack } from "../pack.ts";
import { phrasesFor } from "./articles.ts";

/** Its messages and wordings stand beside the verbs that they belong to, in the library. */
export const english = (): Pack => ({
  messages: MESSAGES,
  inflect({ name, a, the, gender, person, plural = false }) {
    const usual = phrasesFor(name, { plural, person });
    return { a: a ?? usual.a, the: the ?? usual.the, plural, ...(gender && { gender }) };
  },
});
