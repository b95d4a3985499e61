/** Whether a key is an input method's. Safari ends the composition before the key that confirms it, but marks the key. */
export const isComposing = (event: KeyboardEvent): boolean => event.isComposing || event.keyCode === 229;

/** A key handler for a field. It stands in for a form, which a sandboxed frame may not submit. */
export function onEnter(act: () => void): (event: KeyboardEvent) => void {
  return (event) => {
    if (event.key !== "Enter" || isComposing(event)) return;
    event.preventDefault();
    act();
  };
}

/** For a button's mousedown. It leaves the focus where it is, and so a phone's keyboard up. */
export const keepFocus = (event: Event): void => event.preventDefault();
