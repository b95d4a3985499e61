import "./forms.css";
import type { VNode } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import { type Page, Survey } from "../../../author/forms/index.ts";
import { MAIN } from "../file/protocol.ts";
import type { StoryFiles } from "../story-files.ts";
import type { Editing } from "./editing.ts";
import { PageDialog } from "./page-dialog.tsx";
import { RemovalDialog } from "./removal-dialog.tsx";

interface Opened {
  key: number;
  page: Page;
  isRemoval: boolean;
  onDone?: (id: string) => void;
}

/** The forms that are open, one above another, and the means to open more. */
export function useForms(survey: Survey, files: StoryFiles, onReport: (report: string) => void): [Editing, VNode[]] {
  const [stack, setStack] = useState<Opened[]>([]);
  const opened = useRef(0);
  const editing = useMemo((): Editing => {
    const pushing = (isRemoval: boolean) => (page: Page, onDone?: Opened["onDone"]) => {
      const key = opened.current++;
      setStack((below) => [...below, { key, page, isRemoval, onDone }]);
    };
    return {
      files,
      survey,
      now: () => {
        const { [MAIN]: text, ...parts } = files.texts;
        return new Survey({ text, parts });
      },
      apply: ({ text, parts, notes }, report) => {
        files.apply({ ...parts, [MAIN]: text });
        onReport([report, ...notes].join(" "));
      },
      open: pushing(false),
      remove: pushing(true),
    };
  }, [survey, files]);
  const dialogs = stack.map(({ key, isRemoval, ...dialog }) => {
    const Shown = isRemoval ? RemovalDialog : PageDialog;
    const onClose = () => setStack((all) => all.filter((each) => each.key !== key));
    return <Shown key={key} {...dialog} {...{ editing, onClose }} />;
  });
  return [editing, dialogs];
}
