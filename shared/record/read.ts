import { getNodeValue, parseTree, printParseErrorCode, visit, type ParseError } from "jsonc-parser";
import * as v from "valibot";
import { ok, type Result } from "../refusal.ts";
import { decodeText, lineAndColumn, utf8Length } from "./decode.ts";
import { badRecord, placeOf, quoted } from "./fault.ts";
import { tooDeep } from "./messages.ts";
import * as m from "./read.messages.ts";
import { RECORD_FORMAT, RecordSchema, type GameRecord } from "./record.ts";
import { folded, foldedDeep, isFields, respelled } from "./spelling.ts";

export const RECORD_BYTES = 1024 * 1024;
/** The parser recurses, so it is stopped long before the stack would overflow. */
const DEEPEST = 200;
const LENIENT = { allowTrailingComma: true };

/** By the name of the parser's error. Any other means that a value is wanted. */
const SYNTAX_FAULTS: Partial<Record<string, typeof m.wantsValue>> = {
  InvalidSymbol: m.strayWord,
  PropertyNameExpected: m.wantsName,
  ColonExpected: m.wantsColon,
  CommaExpected: m.wantsComma,
  EndOfFileExpected: m.wantsEnd,
  UnexpectedEndOfComment: m.openComment,
  UnexpectedEndOfString: m.brokenText,
  InvalidUnicode: m.brokenText,
  InvalidEscapeCharacter: m.brokenText,
  InvalidCharacter: m.brokenText,
};

/** By the kind of schema that a field does not fit. Any other means that the field is missing. */
const MISFITS: Partial<Record<string, typeof m.notFormat>> = {
  number: m.notNumber,
  integer: m.notWhole,
  string: m.notQuoted,
  custom: m.notFields,
  strict_tuple: m.notPair,
  array: m.notList,
  literal: m.notFormat,
};

/** The one way in for a record, from a file or pasted. `replay` checks what only its game can. */
export function readRecord(source: Uint8Array | string): Result<GameRecord> {
  if (isTooLarge(source)) return badRecord(m.tooLarge());
  const text = typeof source === "string" ? ok(source) : decodeText(source);
  if (!text.ok) return text;
  // Mail and word processors indent with no-break spaces, which JSON does not count as spaces.
  const plain = text.value.replace(/^\uFEFF+/, "").replaceAll("\u00A0", " ");
  if (plain.trim() === "") return badRecord(m.empty());
  const json = parseJson(unfenced(plain));
  return json.ok ? recordFrom(json.value) : json;
}

/** A record copied out of a chat may keep its code fence. The lines stay, so that faults keep their places. */
function unfenced(text: string): string {
  const end = text.trimEnd();
  const fenced = end.trimStart().startsWith("```") && end.endsWith("```");
  return fenced ? end.slice(0, -3).replace(/```(json[c5]?)?/i, "") : text;
}

function isTooLarge(source: Uint8Array | string): boolean {
  if (source.length > RECORD_BYTES) return true;
  return typeof source === "string" && utf8Length(source) > RECORD_BYTES;
}

function parseJson(text: string): Result<unknown> {
  if (isTooDeep(text)) return badRecord(tooDeep());
  const errors: ParseError[] = [];
  const tree = parseTree(text, errors, LENIENT);
  return tree && errors.length === 0
    ? ok(getNodeValue(tree))
    : badRecord(syntaxFault(text, errors[0]));
}

function isTooDeep(text: string): boolean {
  let depth = 0;
  const open = (): void => {
    if (++depth > DEEPEST) throw new RangeError();
  };
  const close = (): void => void depth--;
  try {
    visit(
      text,
      { onObjectBegin: open, onArrayBegin: open, onObjectEnd: close, onArrayEnd: close },
      LENIENT,
    );
    return false;
  } catch {
    return true;
  }
}

function syntaxFault(text: string, { error, offset, length }: ParseError): string {
  const place = lineAndColumn(text, offset);
  if (offset >= text.length) return m.cutShort(place);
  const fault = SYNTAX_FAULTS[printParseErrorCode(error)] ?? m.wantsValue;
  return fault({ ...place, found: quoted(text.slice(offset, offset + length)) });
}

function recordFrom(json: unknown): Result<GameRecord> {
  if (!isFields(json)) return badRecord(m.notAnObject());
  const fields = respelled(json, Object.keys(RecordSchema.entries));
  if (!fields.ok) return fields;
  const { format } = fields.value;
  if (typeof format === "number" && format > RECORD_FORMAT) {
    return badRecord(m.newerFormat({ format }));
  }
  const end = foldedDeep(fields.value.end ?? undefined, []);
  if (!end.ok) return end;
  const given = Object.entries({ ...fields.value, end: end.value }).filter(
    ([, value]) => value !== null && value !== undefined,
  );
  const parsed = v.safeParse(RecordSchema, Object.fromEntries(given), { abortEarly: true });
  if (!parsed.success) {
    const [issue] = parsed.issues;
    return badRecord(
      (MISFITS[issue.type] ?? m.missing)({ place: placeOf(issue), format: RECORD_FORMAT }),
    );
  }
  return ok({ ...parsed.output, game: folded(parsed.output.game) });
}
