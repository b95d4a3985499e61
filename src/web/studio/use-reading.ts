import { useEffect, useRef, useState } from "preact/hooks";
import type { Story } from "../../story/form.ts";
import type { StoryReading } from "../../story/load.ts";
import type { Project } from "./file/project.ts";
import { MAIN } from "./file/protocol.ts";
import { declaredIn } from "./source/suggestions.ts";

export interface Compiled {
  /** Of the main file. */
  text: string;
  story: Story;
}

export interface Reading extends StoryReading {
  /** Of the project. */
  revision: number;
  /** This story, or else the last one that had no errors. */
  compiled: Compiled | undefined;
}

const PAUSE_MS = 300;

/** The story, compiled at each pause in the typing, and a function that compiles it at once. */
export function useReading(project: Project): [Reading, () => void] {
  const [reading, setReading] = useState(() => read(project));
  /** A long story waits for a longer pause, so that compiling it does not get in the way of typing. */
  const lastCost = useRef(0);
  const readNow = () => {
    const began = performance.now();
    setReading((last) => (last.revision === project.revision ? last : read(project, last)));
    lastCost.current = performance.now() - began;
  };
  useEffect(() => {
    if (reading.revision === project.revision) return;
    const timer = setTimeout(readNow, PAUSE_MS + lastCost.current);
    return () => clearTimeout(timer);
  }, [project.revision, reading]);
  return [reading, readNow];
}

function read(project: Project, last?: Reading): Reading {
  const { source, revision } = project;
  const text = source.textOf(MAIN);
  const reading = project.read();
  const { story, references } = reading;
  if (references.length > 0)
    source.declared = declaredIn(text, { ...reading, story: story ?? last?.compiled?.story ?? null });
  return { ...reading, revision, compiled: story ? { text, story } : last?.compiled };
}
