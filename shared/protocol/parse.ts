import * as v from "valibot";
import { LIMITS } from "../limits.ts";
import { ok, refuse, type Result } from "../refusal.ts";
import { explain } from "./explain.ts";

/** Reads JSON text from a client into a schema's shape, or says what is wrong with it. */
export function parseJson<S extends v.GenericSchema>(
  schema: S,
  text: string,
): Result<v.InferOutput<S>> {
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch {
    return refuse("malformed", "That is not valid JSON.");
  }
  if (Array.isArray(json)) return refuse("malformed", "Send a JSON object.");
  if (isDeeperThan(LIMITS.jsonDepth, json))
    return refuse("malformed", `Nest JSON at most ${LIMITS.jsonDepth} deep.`);
  const parsed = v.safeParse(schema, json, { abortEarly: true });
  return parsed.success ? ok(parsed.output) : refuse("malformed", explain(parsed.issues));
}

/** A part that a schema leaves unread could otherwise overflow the stack on its way to an object. */
function isDeeperThan(levels: number, json: unknown): boolean {
  if (typeof json !== "object" || json === null) return false;
  return levels === 0 || Object.values(json).some((part) => isDeeperThan(levels - 1, part));
}
