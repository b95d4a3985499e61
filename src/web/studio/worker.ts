import { chartToSvg } from "../../author/chart/svg.ts";
import { prove } from "../../prover/prove.ts";
import { serveHints } from "../story/hints.ts";
import type { ChartRequest } from "./chart/use-chart.ts";
import type { ProofNews, ProofRequest } from "./proof/use-proof.ts";

// Hints, charts and proofs all need the engine, so one script does any of them, as its worker's name says.
if (self.name === "hints") serveHints();
else if (self.name === "chart") {
  addEventListener("message", ({ data: { story, proof } }: MessageEvent<ChartRequest>) => {
    postMessage(chartToSvg(story, proof));
  });
} else {
  addEventListener("message", ({ data: { story, timeLimit } }: MessageEvent<ProofRequest>) => {
    const tell = (news: ProofNews) => postMessage(news);
    tell({ proof: prove(story, { timeLimit, onProgress: (activity) => tell({ activity }) }) });
  });
}
