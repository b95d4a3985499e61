import { escapeMarkup } from "../../core/markup.ts";
import type { Story } from "../../story/form.ts";
import { ifidOf } from "../../story/ifid.ts";
import { PAGE_MESSAGES } from "../../story/library/messages/page.ts";
import { directionOf } from "../direction.ts";

/** A built player: dist/web/NAME.js and dist/web/NAME.css. */
export interface PlayerFiles {
  script: string;
  style: string;
}

/** What a page plays: a compiled story, or the dungeon or the maze, which need only a title. */
export type PageGame = Story | { title: string };

/**
 * The only script that a page has as text. The player and the story are gzipped, which leaves room for a large story
 * and lets no text of theirs be taken for markup. The story is unpacked in place, where the player looks for it.
 */
const LOADER = `
const unpack = (id) => {
  const letters = atob(document.getElementById(id).text);
  const bytes = new Uint8Array(letters.length).map((_, at) => letters.charCodeAt(at));
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).text();
};
Promise.all([unpack("game"), unpack("player")]).then(([game, text]) => {
  document.getElementById("game").text = game;
  document.body.append(Object.assign(document.createElement("script"), { text }));
});
`;

/** One HTML file that plays the game and asks the network for nothing. It runs in Node and in a browser. */
export async function buildPage(game: PageGame, { script, style }: PlayerFiles): Promise<string> {
  const story = "entities" in game ? game : undefined;
  const language = story?.language ?? "en";
  const noScript =
    story?.messages["page.no_script"].text.filter((part) => typeof part === "string").join("") ??
    PAGE_MESSAGES["page.no_script"];
  const policy = [
    "default-src 'none'",
    `script-src '${await hashOf(LOADER)}' '${await hashOf(script)}'`,
    "worker-src blob:",
    "style-src 'unsafe-inline'",
    "img-src data:",
    "media-src data:",
    "base-uri 'none'",
    "form-action 'none'",
  ];
  const head = [
    '<meta charset="utf-8">',
    `<meta http-equiv="Content-Security-Policy" content="${policy.join("; ")}">`,
    '<meta name="viewport" content="width=device-width, initial-scale=1, interactive-widget=resizes-content">',
    '<meta name="generator" content="Clew">',
    `<title>${escapeMarkup(game.title)}</title>`,
    story?.author && `<meta name="author" content="${escapeMarkup(story.author)}">`,
    story &&
      '<meta prefix="ifiction: http://babel.ifarchive.org/protocol/iFiction/" property="ifiction:ifid" ' +
        `content="${await ifidOf(story)}">`,
    // Without an icon, a browser asks the server for one.
    `<link rel="icon" href="data:image/svg+xml,${encodeURIComponent(ICON)}">`,
    `<style>html,body,main{height:100%;margin:0}${style}</style>`,
  ];
  return `<!doctype html>
<html lang="${escapeMarkup(language)}" dir="${directionOf(language)}">
<head>
${head.filter(Boolean).join("\n")}
</head>
<body class="clew">
<main><noscript>${escapeMarkup(noScript)}</noscript></main>
<script type="application/gzip" id="game">${await packed(JSON.stringify(game))}</script>
<script type="application/gzip" id="player">${await packed(script)}</script>
<script>${LOADER}</script>
</body>
</html>
`;
}

const ICON =
  '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 16 16" fill="none" stroke="#c4501f" stroke-width="1.6">' +
  '<path d="M1 14c6 0 11-3 11-8 0-5-8-5-8 0s5 8 11 8"/></svg>';

/** A call takes only so many arguments, and a story's media may be millions of bytes. */
const CHUNK = 8192;

function base64(bytes: Uint8Array): string {
  let letters = "";
  for (let at = 0; at < bytes.length; at += CHUNK) letters += String.fromCharCode(...bytes.subarray(at, at + CHUNK));
  return btoa(letters);
}

const hashOf = async (script: string): Promise<string> => `sha256-${base64(await sha256(script))}`;

async function sha256(text: string): Promise<Uint8Array> {
  return new Uint8Array(await crypto.subtle.digest("SHA-256", new TextEncoder().encode(text)));
}

async function packed(text: string): Promise<string> {
  const stream = new Blob([text]).stream().pipeThrough(new CompressionStream("gzip"));
  return base64(new Uint8Array(await new Response(stream).arrayBuffer()));
}
