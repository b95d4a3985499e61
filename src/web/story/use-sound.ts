import { useEffect, useMemo, useState } from "preact/hooks";
import { mediaKeysIn } from "../../core/styled.ts";
import type { Story } from "../../story/form.ts";
import type { Entry } from "../table/bookmark.ts";

export const isSound = (address: string | undefined): address is string => address?.startsWith("data:audio/") ?? false;

export interface Sound {
  isOn: boolean;
  toggle(): void;
  /** Turns sound on, too, so that there is a way to mute it. */
  play(address: string): void;
}

/** Sound starts off, at every visit. While it is on, each new reply plays its last sound. Undefined in a silent story. */
export function useSound(story: Story, newest: Entry | undefined): Sound | undefined {
  const { media = {} } = story;
  const [isOn, setOn] = useState(false);
  const audio = useMemo(() => (Object.values(media).some(isSound) ? new Audio() : undefined), [story]);
  const play = (address: string) => {
    if (!audio) return;
    audio.src = address;
    // The next sound may cut this one short, and its words are on the page in any case.
    audio.play().catch(() => {});
  };
  useEffect(() => () => audio?.pause(), [audio]);
  useEffect(() => {
    const address = mediaKeysIn(newest?.styled ?? "")
      .map((key) => media[key])
      .findLast(isSound);
    if (isOn && address) play(address);
  }, [newest?.id, newest?.styled]);

  return (
    audio && {
      isOn,
      toggle() {
        audio.pause();
        setOn(!isOn);
      },
      play(address) {
        setOn(true);
        play(address);
      },
    }
  );
}
