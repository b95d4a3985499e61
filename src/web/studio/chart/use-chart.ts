import { useEffect, useState } from "preact/hooks";
import type { Proof } from "../../../prover/prove.ts";
import type { Story } from "../../../story/form.ts";

export interface ChartRequest {
  story: Story;
  proof: Proof | null;
}

export interface Charting {
  /** The last one drawn, which may be of an earlier story. */
  svg?: string;
  failure?: string;
  isCurrent: boolean;
}

/** Draws a story's chart in a worker, and again with its fatal and open moves once there is a proof. */
export function useChart(story: Story | null, proof: Proof | null, startWorker: () => Worker): Charting {
  const [last, setLast] = useState<ChartRequest & Omit<Charting, "isCurrent">>();
  const isCurrent = last?.story === story && last.proof === proof;
  useEffect(() => {
    if (!story || isCurrent) return;
    const request = { story, proof };
    const worker = startWorker();
    const hear = (news: Omit<Charting, "isCurrent">) => {
      setLast({ ...request, ...news });
      worker.terminate();
    };
    worker.onmessage = ({ data }) => hear({ svg: data });
    worker.onerror = ({ message }) => hear({ failure: message || "its worker did not start" });
    worker.postMessage(request satisfies ChartRequest);
    return () => worker.terminate();
  }, [story, proof]);
  return { svg: last?.svg, failure: last?.failure, isCurrent };
}
