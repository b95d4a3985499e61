import { useReducer } from "preact/hooks";

/** A count, and a function that raises it and so draws the component again. */
export const useCounter = (): [number, () => void] => useReducer<number, void>((count) => count + 1, 0);
