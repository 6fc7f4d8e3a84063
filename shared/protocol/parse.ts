import * as v from "valibot";
import { LIMITS } from "../limits.ts";
import { ok, refuse, type Result } from "../refusal.ts";
import * as m from "./messages.ts";

const LONGEST_QUOTE = 60;

/** Reads JSON text from a client into a schema's shape, or says what is wrong with it. */
export function parseJson<S extends v.GenericSchema>(
  schema: S,
  text: string,
): Result<v.InferOutput<S>> {
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch {
    return refuse("malformed", m.notJson);
  }
  if (Array.isArray(json)) return refuse("malformed", m.notAnObject);
  if (isDeeperThan(LIMITS.jsonDepth, json))
    return refuse("malformed", () => m.deepJson({ depth: LIMITS.jsonDepth }));
  return parse(schema, json, "malformed");
}

/** An input in a schema's shape, or else a refusal with this code. */
export function parse<S extends v.GenericSchema>(
  schema: S,
  input: unknown,
  code: string,
): Result<v.InferOutput<S>> {
  const parsed = v.safeParse(schema, input, { abortEarly: true });
  return parsed.success ? ok(parsed.output) : refuse(code, () => firstFault(schema, input));
}

/** A schema words its messages as it parses, so it parses again in the reader's language. */
function firstFault(schema: v.GenericSchema, input: unknown): string {
  // The empty message replaces valibot's own, and leaves those that a schema gives.
  const issue = v.safeParse(schema, input, { abortEarly: true, message: "" }).issues?.[0];
  if (issue?.message) return issue.message;
  const field = issue && v.getDotPath(issue)?.slice(0, LONGEST_QUOTE);
  if (!field) return m.notAnObject();
  const { expected, received, type } = issue;
  if (expected === "never") return m.unknownField({ field });
  if (received === "undefined") return m.missingField({ field });
  if (type === "max_length") return m.longField({ field });
  return expected ? m.unexpectedField({ field, expected }) : m.invalidField({ field });
}

/** A part that a schema leaves unread could otherwise overflow the stack on its way to an object. */
function isDeeperThan(levels: number, json: unknown): boolean {
  if (typeof json !== "object" || json === null) return false;
  return levels === 0 || Object.values(json).some((part) => isDeeperThan(levels - 1, part));
}
