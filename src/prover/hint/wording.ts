import type { Machine } from "../../engine/machine/machine.ts";
import { NO_SCOPE } from "../../engine/machine/scope.ts";
import { roomAt } from "../../story/entities.ts";
import type { Advice } from "./advise.ts";
import type { NextStep } from "./next-step.ts";

/** Advice in the story's words. The more often it was `asked` for before, the more it gives away. */
export function hintText(machine: Machine, advice: Advice, asked: number): string {
  const text = machine.unnoticed(() => sentences(machine, advice, asked)).filter((sentence) => sentence !== "");
  return text.join(advice.is === "step" && asked >= nudgeCount(advice.step) ? "\n" : " ");
}

/** How many answers come before the commands: the author's hints, or else a place and a thing. */
const nudgeCount = ({ hints }: NextStep): number => hints.length || 2;

function sentences(machine: Machine, advice: Advice, asked: number): string[] {
  if (advice.is === "step") {
    if (asked >= nudgeCount(advice.step)) return how(machine, advice.step);
    return [nudge(machine, advice.step, asked), machine.message("hint.more")];
  }
  if (advice.is !== "stuck") return [machine.message(`hint.${advice.is}`)];
  const { undos } = advice;
  const remedy = undos === null ? "restart" : undos === 1 ? "once" : "times";
  return [machine.message("hint.stuck"), machine.message(`hint.undo.${remedy}`, { given: { count: `${undos}` } })];
}

function nudge(machine: Machine, step: NextStep, asked: number): string {
  if (step.hints.length === 0) return (asked === 0 ? where : what)(machine, step);
  const words = machine.narrator.prose.text(step.hints[asked], NO_SCOPE);
  return asked === 0 && step.room !== machine.world.here ? `${where(machine, step)} ${words}`.trim() : words;
}

function where(machine: Machine, { room, isBeyond }: NextStep): string {
  if (room === machine.world.here) return machine.message(isBeyond ? "hint.where.onward" : "hint.where.here");
  const given = { room: roomAt(machine.story, room).name };
  return machine.message(isBeyond ? "hint.where.beyond" : "hint.where.room", { given });
}

function what(machine: Machine, { kind, things: [x, y], verb }: NextStep): string {
  if (kind === "walk") return machine.message("hint.what.walk");
  if (verb === "…") return machine.message("hint.what.secret");
  if (x === undefined) return machine.message("hint.what.verb", { given: { verb } });
  if (kind === "order") return machine.message(y === undefined ? "hint.what.order" : "hint.what.order_about", { x, y });
  if (kind === "burden") return machine.message("hint.what.burden", { x });
  return machine.message(y === undefined ? "hint.what.thing" : "hint.what.things", { x, y });
}

function how(machine: Machine, { lines, riddle, candidates }: NextStep): string[] {
  if (riddle !== null) return [machine.message("hint.how.riddle", { given: { command: riddle } })];
  return [
    machine.message("hint.how.commands", { given: { commands: lines.map((line) => `  ${line}`).join("\n") } }),
    candidates > 1 ? machine.message("hint.how.candidates", { given: { count: `${candidates}` } }) : "",
  ];
}
