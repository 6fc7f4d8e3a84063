import { ok, type Result } from "../refusal.ts";
import { badRecord, quoted } from "./fault.ts";
import * as m from "./messages.ts";

/** Deeper than any game's start, and far short of what would overflow the stack. */
const DEEPEST = 16;

export function isFields(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function folded(text: string): string {
  return text.normalize("NFKC").replace(/\s+/g, " ").trim().toLowerCase();
}

/** Spells each key as `known` does, or else in lower case, and drops the spaces around it. */
export function respelled(
  fields: object,
  known: readonly string[],
): Result<Record<string, unknown>> {
  const spellings = new Map(known.map((key) => [folded(key), key]));
  const entries = new Map<string, unknown>();
  for (const [written, value] of Object.entries(fields)) {
    const key = spellings.get(folded(written)) ?? folded(written);
    if (entries.has(key)) return badRecord(m.givenTwice({ key: quoted(key) }));
    entries.set(key, value);
  }
  return ok(Object.fromEntries(entries));
}

/** Folds every key and every piece of text within `value`. */
export function foldedDeep(value: unknown, known: readonly string[], depth = 0): Result<unknown> {
  if (typeof value === "string") return ok(folded(value));
  if (typeof value !== "object" || value === null) return ok(value);
  if (depth > DEEPEST) return badRecord(m.tooDeep());
  const fields = respelled(value, known);
  if (!fields.ok) return fields;
  const entries: [string, unknown][] = [];
  for (const [key, child] of Object.entries(fields.value)) {
    const inner = foldedDeep(child, known, depth + 1);
    if (!inner.ok) return inner;
    entries.push([key, inner.value]);
  }
  return ok(isFields(value) ? Object.fromEntries(entries) : entries.map(([, child]) => child));
}
