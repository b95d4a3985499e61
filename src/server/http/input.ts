import { en } from "zod/locales";
import * as z from "zod/mini";
import { LONGEST_TRAIL } from "../../api/bookmark.ts";
import { MAX_SEED } from "../../core/chance.ts";
import { figure } from "../../story/limits.ts";
import { LIMITS } from "../limits.ts";
import { Refusal } from "../refusal.ts";
import type { Call } from "./site.ts";

/** PostgreSQL cannot hold a zero, and neither database half of a character. */
const text = z.string().check(z.refine((value) => !/[\0\p{Cs}]/u.test(value), "holds a character that is not text"));
const whole = (least: number, most: number) => z.int().check(z.gte(least), z.lte(most));
const board = { game: text, difficulty: z._default(text, "") };
const cookie = z._default(z.boolean(), false);

export const SHAPES = {
  credentials: z.strictObject({ name: text, password: text, cookie }),
  passwords: z.strictObject({ old: text, password: text, cookie }),
  board: z.strictObject(board),
  submission: z.strictObject({
    ...board,
    seed: whole(0, MAX_SEED),
    commands: z.array(z.string().check(z.maxLength(LIMITS.commandLength))).check(z.maxLength(LIMITS.commands)),
    resumedAt: z._default(z.array(whole(0, LIMITS.commands)).check(z.maxLength(LIMITS.commands)), []),
    ranked: z.boolean(),
    score: z.optional(z.int()),
    turns: z.optional(z.int()),
  }),
  boardQuery: z.object({
    ...board,
    day: z.optional(z.union([z.literal("today"), z.iso.date()], 'expected "today" or a date, as YYYY-MM-DD')),
    limit: z._default(z.pipe(z.coerce.number(), whole(1, LIMITS.boardRows)), 10),
  }),
  bookmark: z.strictObject({
    text,
    trail: z
      .array(z.strictObject({ sitting: text.check(z.maxLength(40)), moves: whole(1, Number.MAX_SAFE_INTEGER) }))
      .check(z.minLength(1), z.maxLength(LONGEST_TRAIL)),
  }),
  gameQuery: z.object({ game: text }),
};

const { localeError } = en();

export function check<T>(shape: z.ZodMiniType<T>, input: unknown): T {
  const result = shape.safeParse(input, { error: localeError });
  if (result.success) return result.data;
  const [{ path, message }] = result.error.issues;
  throw new Refusal("bad_request", `${path.join(".") || "The request"}: ${message.slice(0, 200)}.`);
}

export async function readJson<T>(
  call: Call,
  shape: z.ZodMiniType<T>,
  maxBytes: number = LIMITS.bodyBytes,
): Promise<T> {
  const body = await readBody(call, maxBytes);
  let input: unknown;
  try {
    input = JSON.parse(body);
  } catch {
    throw new Refusal("bad_request", "The body is not JSON.");
  }
  return check(shape, input);
}

export async function readBody(call: Call, maxBytes: number): Promise<string> {
  // No form can send this type, and no other site's script without asking first.
  if (!/^application\/json\s*(;|$)/i.test(call.req.header("content-type") ?? "")) {
    throw new Refusal("not_json", "Send JSON, with the Content-Type application/json.");
  }
  const checkSize = (bytes: number) => {
    if (bytes > maxBytes) throw new Refusal("too_large", `That is over the limit of ${figure(maxBytes)} bytes.`);
  };
  checkSize(Number(call.req.header("content-length") ?? 0));

  const chunks: Buffer[] = [];
  let bytes = 0;
  try {
    for await (const chunk of call.env.incoming.iterator({ destroyOnReturn: false })) {
      bytes += chunk.length;
      checkSize(bytes);
      chunks.push(chunk);
    }
    return new TextDecoder("utf-8", { fatal: true }).decode(Buffer.concat(chunks));
  } catch (error) {
    throw error instanceof Refusal ? error : new Refusal("bad_request", "The body is cut short, or is not UTF-8.");
  }
}
