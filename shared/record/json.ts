import { ok, type Result } from "../refusal.ts";
import { lineAndColumn } from "./decode.ts";
import { badRecord, quoted } from "./fault.ts";

const TOKEN =
  /"(?:[^"\\\p{Cc}]|[\x7f-\x9f]|\\["\\/bfnrt]|\\u[\da-fA-F]{4})*"|-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][+-]?\d+)?|true|false|null|[^ \t\r\n]/gu;

const WANTED = {
  value: "a value",
  key: "a field's name in double quotes",
  colon: "a colon",
  comma: "a comma or a closing bracket",
  nothing: "the end of the file",
};
type Wanted = keyof typeof WANTED;

export function parseJson(text: string): Result<unknown> {
  try {
    return ok(JSON.parse(text));
  } catch {
    return badRecord(`The file is not valid JSON: ${firstFault(text)}.`);
  }
}

/** Engines word their errors differently and often leave the place out, so we look for it. */
function firstFault(text: string): string {
  const closers: string[] = [];
  let wanted: Wanted = "value";
  let previous = "";
  for (const { 0: token, index } of text.matchAll(TOKEN)) {
    const next = follow(wanted, token, previous, closers);
    if (next === null) {
      if (previous === "," && token === closers.at(-1)) {
        return `remove the comma before the bracket at ${lineAndColumn(text, index)}`;
      }
      const found = token === '"' ? "text with a missing quote or a bad escape" : quoted(token);
      return `${lineAndColumn(text, index)} should have ${WANTED[wanted]}, but has ${found}`;
    }
    wanted = next;
    previous = token;
  }
  return `it is cut short at ${lineAndColumn(text, text.length)}`;
}

/** What must come after `token`, or `null` if it is out of place. Keeps `closers` up to date. */
function follow(wanted: Wanted, token: string, previous: string, closers: string[]): Wanted | null {
  const isText = token.length > 1 && token.startsWith('"');
  const afterValue = (): Wanted => (closers.length > 0 ? "comma" : "nothing");
  if (token === closers.at(-1) && (wanted === "comma" || previous === "[" || previous === "{")) {
    closers.pop();
    return afterValue();
  }
  if (wanted === "key") return isText ? "colon" : null;
  if (wanted === "colon") return token === ":" ? "value" : null;
  if (wanted === "comma" && token === ",") return closers.at(-1) === "}" ? "key" : "value";
  if (wanted !== "value") return null;
  if (token === "{" || token === "[") {
    closers.push(token === "{" ? "}" : "]");
    return token === "{" ? "key" : "value";
  }
  return token.length > 1 || /\d/.test(token) ? afterValue() : null;
}
