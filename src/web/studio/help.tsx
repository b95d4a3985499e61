import type { VNode } from "preact";
import { Dialog } from "../parts/dialog.tsx";
import { english } from "../words.ts";
import { RECIPES } from "./recipes.ts";

export function Help({ onClose }: { onClose: () => void }): VNode {
  return (
    <Dialog title="How to write a story" words={english} wide onClose={onClose}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <div class="help" tabIndex={0}>
        <p>
          Build with the buttons under the map, or type in the source: each follows the other, and the story is saved as
          you go. On the map, the diamond is the start and the dot is you, in the game that you are playing. A dead end
          is a move after which a player can no longer win. The proof looks for them after every change.
        </p>
        {RECIPES.map(({ title, text, source }) => (
          <div key={title}>
            <h3>{title}</h3>
            <p class="quiet">{text}</p>
            <pre>{source}</pre>
          </div>
        ))}
      </div>
    </Dialog>
  );
}
