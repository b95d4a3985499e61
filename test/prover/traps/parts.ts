export const winsIf = (when) => ({ on: "pray", when, win: "Done." });
export const work = { on: "work", set: { done: true } };
export const slide = (to, when?) => ({ to, when, one_way: true });
