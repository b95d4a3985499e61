import { useEffect, useMemo, useState } from "preact/hooks";
import { causeOf } from "../../play/wording.ts";

export interface Answer<T> {
  value?: T;
  failure?: string;
}

/**
 * New `inputs` are a new question, which has no answer until its own arrives. A rise in `refreshes` asks the same one
 * again, and the last answer stands meanwhile.
 */
export function useAnswer<T>(ask: () => Promise<T>, inputs: unknown[], refreshes = 0): Answer<T> {
  const question = useMemo(() => Symbol(), inputs);
  const [answer, setAnswer] = useState<Answer<T> & { question?: symbol }>({});
  useEffect(() => {
    let isWanted = true;
    ask().then(
      (value) => isWanted && setAnswer({ question, value }),
      (error) => isWanted && setAnswer({ question, failure: causeOf(error) }),
    );
    return () => {
      isWanted = false;
    };
  }, [question, refreshes]);
  return answer.question === question ? answer : {};
}
