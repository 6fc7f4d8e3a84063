import { createHash } from "node:crypto";
import { globSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Plugin } from "vite";
import { keyOf } from "../../shared/wording/languages.ts";
import { ROOT } from "../paths.ts";

const CATALOGUE = /[/.]messages\.ts$/;
const ENTRY = /\bmessage\(\s*("(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*')(?:,\s*"([^"]+)")?,?\s*\)/g;
const COMPILER = "@lingui/message-utils/compileMessage";
const STAND_IN = "\0message-compiler";

export interface Entry {
  readonly english: string;
  readonly sense: string | undefined;
}

/** Every catalogue's entries, by their keys in a translation, in the order of their files. */
export function allEntries(): Map<string, Entry> {
  const files = globSync("{shared,worker,web}/**/{messages,*.messages}.ts", { cwd: ROOT }).sort();
  const entries = files
    .flatMap((file) => [...readFileSync(join(ROOT, file), "utf8").matchAll(ENTRY)])
    .map(([, literal, sense]) => ({ english: textOf(literal), sense }));
  return new Map(entries.map((entry) => [keyOf(entry.english, entry.sense), entry]));
}

/** What stands for a message in the bundle, until `editions.ts` puts the words in. */
export function blankFor(key: string): string {
  return `@@${createHash("sha256").update(key).digest("hex").slice(0, 12)}@@`;
}

/**
 * Leaves a blank for each catalogue's entries while the page is built, and leaves the compiler out
 * of it. An entry that no code on the page uses is dropped, like any other unused export.
 */
export function catalogues(): Plugin {
  return {
    name: "longline:catalogues",
    enforce: "pre",
    resolveId: (id) => (id === COMPILER ? STAND_IN : null),
    load: (id) =>
      id === STAND_IN ? "export const compileMessageOrThrow = (text) => [text];" : null,
    transform(code, id) {
      if (!CATALOGUE.test(id)) return null;
      const blanked = code.replace(
        ENTRY,
        (_, literal: string, sense?: string) =>
          `/* @__PURE__ */ message /**/("${blankFor(keyOf(textOf(literal), sense))}")`,
      );
      if (/\bmessage\(/.test(blanked)) this.error("A catalogue's entry must be one quoted string.");
      return { code: blanked, map: null };
    },
  };
}

function textOf(literal: string): string {
  if (literal.startsWith('"')) return JSON.parse(literal);
  return JSON.parse(`"${literal.slice(1, -1).replaceAll("\\'", "'").replaceAll('"', '\\"')}"`);
}
