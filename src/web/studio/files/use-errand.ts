import { useState } from "preact/hooks";
import { Refusal } from "./contents.ts";

export interface Errand {
  /** Why the last piece of work was not done. */
  refusal: string;
  isBusy: boolean;
  run(work: () => Promise<unknown>): Promise<void>;
}

/** For work on files, which takes a while and which the files or the browser may refuse. */
export function useErrand(): Errand {
  const [refusal, setRefusal] = useState("");
  const [isBusy, setBusy] = useState(false);
  const run = async (work: () => Promise<unknown>) => {
    setRefusal("");
    setBusy(true);
    try {
      await work();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      setRefusal(error.message);
    } finally {
      setBusy(false);
    }
  };
  return { refusal, isBusy, run };
}
