import { append } from "../../src/core/collections.ts";
import { MESSAGES } from "../../src/story/library/messages/index.ts";
import { storyJsonSchema } from "../../src/story/schema.ts";

const INTRODUCTION = `# Library messages

Every text that Clew itself says in a story, by the key that replaces it under \`messages\`. The
[story reference](story-reference.md#messages) explains how. \`x\` and \`y\` are the things that the message is about;
any other name in braces is words that Clew fills in, and a replacement may use the same names.

\`npx tsx scripts/story-files.ts\` writes this page from the library.
`;

/** A table's rows are as wide as its widest, so a longer text stands under it. */
const LONGEST_CELL = 160;

function messagesPage(): string {
  const groups = new Map<string, [key: string, text: string][]>();
  for (const [key, text] of Object.entries(MESSAGES)) {
    const shown = /^\s|\s$|^$/.test(text) ? `"${text}"` : text;
    append(groups, key.split(".")[0], [key, shown.replace(/[\\|*<[`_]/g, "\\$&")]);
  }
  const sections = [...groups].map(([group, messages]) => {
    const rows = messages
      .filter(([, text]) => text.length <= LONGEST_CELL)
      .map(([key, text]) => `| \`${key}\` | ${text.replaceAll("\n", "<br>")} |\n`);
    const quotations = messages
      .filter(([, text]) => text.length > LONGEST_CELL)
      .map(([key, text]) => `\n\`${key}\` is:\n\n${text.replace(/^/gm, "> ").replace(/ $/gm, "")}\n`);
    return `## ${group}\n\n| Key | Default |\n|---|---|\n${rows.join("")}${quotations.join("")}`;
  });
  return [INTRODUCTION, ...sections].join("\n");
}

/** By path from the root of the repository. */
export function generatedFiles(): Record<string, string> {
  return {
    "story.schema.json": `${JSON.stringify(storyJsonSchema(), null, 2)}\n`,
    "docs/story-messages.md": messagesPage(),
  };
}
