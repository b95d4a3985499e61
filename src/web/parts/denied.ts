/** A browser may deny a page its storage, or have no room left in it. */
export function unlessDenied<T>(use: () => T): T | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}

/** Whether a change to the storage was made. */
export function isAllowed(change: () => void): boolean {
  return (
    unlessDenied(() => {
      change();
      return true;
    }) ?? false
  );
}
