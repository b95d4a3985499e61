import { StoryGame } from "../../engine/story-game.ts";
import { serveHints } from "../story/hints.ts";
import { StoryPlayer } from "../story/story-player.tsx";
import { mount } from "./mount.ts";
import { storyHost } from "./story-host.ts";

// The page and its hint worker both need the engine, so this one script is both.
if (typeof document === "undefined") serveHints();
else {
  const script = new Blob([document.currentScript?.textContent ?? ""], { type: "text/javascript" });
  const story = JSON.parse(document.getElementById("game")?.textContent ?? "");
  const hintWorker = () => new Worker(URL.createObjectURL(script));
  // In a frame, taking the focus would take it from the page around.
  mount(
    (host) => <StoryPlayer story={story} host={host} hintWorker={hintWorker} autofocus={window === top} />,
    storyHost(new StoryGame(story)),
  );
}
