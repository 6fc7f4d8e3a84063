import type * as v from "valibot";
import { oneLine } from "../protocol/text.ts";
import { refuse, type Refusal } from "../refusal.ts";

const QUOTED_LENGTH = 40;

/** `at` is the index of the move at fault, or `null` if the fault is not in a move. */
export type RecordRefusal = Refusal & { readonly at: number | null };

export function badRecord(message: string): Refusal {
  return refuse("bad-record", message);
}

/** A stranger's text, made short and safe to show in a message. */
export function quoted(text: string): string {
  const line = oneLine(text);
  return `"${line.length > QUOTED_LENGTH ? `${oneLine(line.slice(0, QUOTED_LENGTH))}…` : line}"`;
}

/** Where a schema found a fault, as a path such as `moves[3][0]` or `start.first`. */
export function placeOf(issue: v.BaseIssue<unknown>, root = ""): string {
  const steps = (issue.path ?? []).map(({ key }) =>
    typeof key === "number" ? `[${key}]` : `.${String(key)}`,
  );
  return quoted(`${root}${steps.join("")}`.replace(/^\./, ""));
}
