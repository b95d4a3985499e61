import { type FilePosition, lineNumber } from "../../../story/parts.ts";
import "./proof.css";
import type { VNode } from "preact";
import { counted } from "../../../core/words.ts";
import type { DeadEnd } from "../../../prover/prove.ts";
import { Glyph, Pane, type PaneName, SmallButton } from "../parts.tsx";
import type { Playing } from "../play-pane.tsx";
import type { Proving } from "./use-proof.ts";
import type { Verdict } from "./verdict.ts";

interface ProofPaneProps {
  verdict: Verdict;
  proving: Proving;
  /** The dead end that the other panes are showing. */
  shown: DeadEnd | undefined;
  show: (deadEnd: DeadEnd | undefined) => void;
  play: (script: Playing) => void;
  turnTo: (pane: PaneName) => void;
  goTo: (at: FilePosition) => void;
}

export function ProofPane({ verdict, proving, shown, show, play, turnTo, goTo }: ProofPaneProps): VNode {
  const { proof } = proving;
  const { walkthrough, seed = null } = proof ?? {};
  return (
    <Pane name="proof" title="Proof">
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <div class="findings" tabIndex={0}>
        <div class={`verdict ${verdict.tone}`}>
          <Glyph name={verdict.tone} />
          <h3>{verdict.headline}</h3>
          <p>{verdict.details.join(" ")}</p>
        </div>
        {proof?.deadEnds.map((deadEnd) => (
          <div key={`${deadEnd.line} ${deadEnd.message}`} class="dead-end">
            <button
              type="button"
              aria-expanded={deadEnd === shown}
              onClick={() => show(deadEnd === shown ? undefined : deadEnd)}
            >
              <span dir="auto">{deadEnd.message}</span>
              <small>
                Line {lineNumber(deadEnd)} · after {counted(deadEnd.commands.length, "command")}
              </small>
            </button>
            {deadEnd === shown && (
              <div>
                <Commands commands={deadEnd.commands} />
                {deadEnd.seed === null && <p class="quiet">It takes luck that no seed gave, so it is not replayed.</p>}
                <div class="row elsewhere">
                  <SmallButton label="See the line" onClick={() => turnTo("source")} />
                  <SmallButton label="See the path" onClick={() => turnTo("map")} />
                  {deadEnd.seed !== null && <SmallButton label="See it played" onClick={() => turnTo("play")} />}
                </div>
              </div>
            )}
          </div>
        ))}
        {proof?.open.map((move) => (
          <div key={`${move.line} ${move.message}`} class="dead-end open-move">
            <button type="button" onClick={() => goTo(move)}>
              <span dir="auto">{move.message}</span>
              <small>Line {lineNumber(move)} · open</small>
            </button>
          </div>
        ))}
        {walkthrough && (
          <details class="walkthrough">
            <summary>Walkthrough</summary>
            <Commands commands={walkthrough} />
            {seed !== null && <SmallButton label="Play it" onClick={() => play({ seed, commands: walkthrough })} />}
          </details>
        )}
        {proof && !proof.complete && proof.errors.length === 0 && (
          <SmallButton label="Search for longer" onClick={proving.tryLonger} />
        )}
      </div>
    </Pane>
  );
}

function Commands({ commands }: { commands: string[] }): VNode {
  return (
    <ol class="commands">
      {commands.map((command, index) => (
        <li key={index} dir="auto">
          {command}
        </li>
      ))}
    </ol>
  );
}
