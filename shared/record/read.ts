import * as v from "valibot";
import { ok, type Result } from "../refusal.ts";
import { decodeText, utf8Length } from "./decode.ts";
import { badRecord, placeOf } from "./fault.ts";
import { parseJson } from "./json.ts";
import { isFields, RECORD_FORMAT, RecordSchema, type GameRecord } from "./record.ts";
import { folded, foldedDeep, respelled } from "./spelling.ts";

export const RECORD_BYTES = 1024 * 1024;

/** The one way in for a record, from a file or pasted. `replay` checks what only its game can. */
export function readRecord(source: Uint8Array | string): Result<GameRecord> {
  if (isTooLarge(source)) return badRecord("The file is over 1 MB, which is more than any record.");
  const text = typeof source === "string" ? ok(source) : decodeText(source);
  if (!text.ok) return text;
  // Mail and word processors indent with no-break spaces, which JSON does not count as spaces.
  const plain = text.value.replace(/^\uFEFF+/, "").replaceAll("\u00A0", " ");
  if (plain.trim() === "") return badRecord("The file is empty.");
  const json = parseJson(unfenced(plain));
  return json.ok ? recordFrom(json.value) : json;
}

/** A record copied out of a chat may keep its code fence. The lines stay, so that faults keep their places. */
function unfenced(text: string): string {
  const end = text.trimEnd();
  const fenced = end.trimStart().startsWith("```") && end.endsWith("```");
  return fenced ? end.slice(0, -3).replace(/```(json)?/i, "") : text;
}

function isTooLarge(source: Uint8Array | string): boolean {
  if (source.length > RECORD_BYTES) return true;
  return typeof source === "string" && utf8Length(source) > RECORD_BYTES;
}

function recordFrom(json: unknown): Result<GameRecord> {
  if (!isFields(json)) return badRecord("The file is not a record, which is one object in braces.");
  const fields = respelled(json, Object.keys(RecordSchema.entries));
  if (!fields.ok) return fields;
  const { format } = fields.value;
  if (typeof format === "number" && format > RECORD_FORMAT) {
    return badRecord(
      `The record is in format ${format}, which is newer than this version reads. Update Longline.`,
    );
  }
  const end = foldedDeep(fields.value.end ?? undefined, []);
  if (!end.ok) return end;
  const given = Object.entries({ ...fields.value, end: end.value }).filter(
    ([, value]) => value !== null && value !== undefined,
  );
  const parsed = v.safeParse(RecordSchema, Object.fromEntries(given), { abortEarly: true });
  if (!parsed.success) {
    const [issue] = parsed.issues;
    return badRecord(`In the record, ${placeOf(issue)} ${issue.message}.`);
  }
  return ok({ ...parsed.output, game: folded(parsed.output.game) });
}
