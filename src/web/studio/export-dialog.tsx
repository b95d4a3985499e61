import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { Dialog } from "../parts/dialog.tsx";
import { english } from "../words.ts";
import type { ProofNews } from "./proof/use-proof.ts";
import type { Verdict } from "./proof/verdict.ts";

interface ExportProps {
  verdict: Verdict;
  proving: ProofNews;
  onExport: () => void;
  onClose: () => void;
}

/** Exports at once a story that the proof lets pass. Otherwise it waits for the proof, or says what that found. */
export function ExportDialog({ verdict, proving: { proof }, onExport, onClose }: ExportProps): VNode | null {
  const isWaiting = verdict.tone === "busy";
  const mayPass = !isWaiting && proof?.winnable !== false && !proof?.errors.length;
  const go = () => {
    onExport();
    onClose();
  };
  useEffect(() => void (mayPass && go()), [mayPass]);
  if (mayPass) return null;
  const fault = proof?.errors.length ? "This story breaks in play" : "This story can't be won";
  return (
    <Dialog title={isWaiting ? "Checking that it can be won…" : fault} words={english} onClose={onClose}>
      <div class="files">
        <p role="status">{isWaiting ? "It is exported as soon as that is known." : verdict.details.join(" ")}</p>
        <div class="file-buttons">
          <button type="button" onClick={go}>
            {isWaiting ? "Export without waiting" : "Export anyway"}
          </button>
          <button type="button" class="primary" onClick={onClose}>
            Back to the story
          </button>
        </div>
      </div>
    </Dialog>
  );
}
