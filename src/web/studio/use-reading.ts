import { useEffect, useRef, useState } from "preact/hooks";
import { type Outline, outline } from "../../author/edit/index.ts";
import type { Story } from "../../story/form.ts";
import type { StoryReading } from "../../story/load.ts";
import type { Folder } from "./file/folder.ts";
import type { Source } from "./source/source.ts";
import { declaredIn } from "./source/suggestions.ts";

export interface Compiled {
  text: string;
  story: Story;
  /** Made at once, since the included files that it depends on may change. */
  outline: Outline;
}

export interface Reading extends StoryReading {
  text: string;
  /** Of the folder. */
  revision: number;
  /** This text, or else the last one that had no errors. */
  compiled: Compiled | undefined;
}

const PAUSE_MS = 300;

/** The source, compiled at each pause in the typing, and a function that compiles it at once. */
export function useReading(source: Source, folder: Folder): [Reading, () => void] {
  const [reading, setReading] = useState(() => read(source, folder));
  /** A long story waits for a longer pause, so that compiling it does not get in the way of typing. */
  const lastCost = useRef(0);
  const isCurrent = ({ text, revision }: Reading) => text === source.text && revision === folder.revision;
  const readNow = () => {
    const began = performance.now();
    setReading((last) => (isCurrent(last) ? last : read(source, folder, last)));
    lastCost.current = performance.now() - began;
  };
  useEffect(() => {
    if (isCurrent(reading)) return;
    const timer = setTimeout(readNow, PAUSE_MS + lastCost.current);
    return () => clearTimeout(timer);
  }, [source.text, folder.revision, reading]);
  return [reading, readNow];
}

function read(source: Source, folder: Folder, last?: Reading): Reading {
  const { text } = source;
  const reading = folder.read(text);
  const { story, references } = reading;
  if (references.length > 0)
    source.declared = declaredIn(text, { ...reading, story: story ?? last?.compiled?.story ?? null });
  return {
    ...reading,
    text,
    revision: folder.revision,
    compiled: story ? { text, story, outline: outline(text) } : last?.compiled,
  };
}
