import { ok, type Result } from "../refusal.ts";
import { badRecord } from "./fault.ts";
import * as m from "./read.messages.ts";

export function utf8Length(text: string): number {
  return new TextEncoder().encode(text).length;
}

/** JSON starts with an ASCII character, so in UTF-16 one of its first two bytes is zero. */
function encodingOf([first, second]: Uint8Array): string {
  if (first === 0xff && second === 0xfe) return "utf-16le";
  if (first === 0xfe && second === 0xff) return "utf-16be";
  if (first === 0) return "utf-16be";
  return second === 0 ? "utf-16le" : "utf-8";
}

export function decodeText(bytes: Uint8Array): Result<string> {
  const encoding = encodingOf(bytes);
  try {
    return ok(new TextDecoder(encoding, { fatal: true }).decode(bytes));
  } catch {
    const lossy = new TextDecoder(encoding).decode(bytes);
    const place = lineAndColumn(lossy, lossy.indexOf("\uFFFD"));
    return badRecord(m.notText({ encoding: encoding.toUpperCase(), ...place }));
  }
}

export function lineAndColumn(text: string, offset: number): { line: number; column: number } {
  const lines = text.slice(0, offset).split(/\r\n|\r|\n/);
  return { line: lines.length, column: lines[lines.length - 1].length + 1 };
}
