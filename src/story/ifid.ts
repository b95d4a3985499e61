import type { Story } from "./form.ts";
import { marksOf } from "./likeness.ts";

/** As the Treaty of Babel has it, or a UUID in any case. */
const IFID = /^(?:[A-Z\d-]{8,63}|[a-fA-F\d-]{36})$/;

/** A story's `ifid` may be any text, such as a title that it once had. */
export const isIfid = (text: string | undefined): text is string => text !== undefined && IFID.test(text);

/** In capitals. A story that states none gets a UUID made from its title and its world, or from the author's word. */
export async function ifidOf(story: Story): Promise<string> {
  const { ifid, title, author = "" } = story;
  if (isIfid(ifid)) return ifid.toUpperCase();
  const source = JSON.stringify(ifid === undefined ? [title, marksOf(story)] : [ifid, author]);
  const bytes = new Uint8Array(await crypto.subtle.digest("SHA-256", new TextEncoder().encode(source)), 0, 16);
  // The marks of a version 8 UUID.
  bytes[6] = (bytes[6] & 0x0f) | 0x80;
  bytes[8] = (bytes[8] & 0x3f) | 0x80;
  const digits = Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
  return digits.toUpperCase().replace(/^(.{8})(.{4})(.{4})(.{4})/, "$1-$2-$3-$4-");
}
