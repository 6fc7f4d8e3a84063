import { compileMessageOrThrow } from "@lingui/message-utils/compileMessage";
import type { Plugin } from "vite";

const CATALOGUE = /[/.]messages\.ts$/;
const ENTRY = /\bmessage\(\s*("(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'),?\s*\)/g;
const COMPILER = "@lingui/message-utils/compileMessage";
const STAND_IN = "\0message-compiler";

/**
 * Compiles each catalogue's entries while the page is built, and leaves the compiler out of it. An
 * entry that no code on the page uses is dropped, like any other unused export.
 */
export function catalogues(): Plugin {
  return {
    name: "longline:catalogues",
    enforce: "pre",
    resolveId: (id) => (id === COMPILER ? STAND_IN : null),
    load: (id) =>
      id === STAND_IN
        ? "export const compileMessage = (text) => [text], compileMessageOrThrow = compileMessage;"
        : null,
    transform(code, id) {
      if (!CATALOGUE.test(id)) return null;
      const compiled = code.replace(ENTRY, (_, literal: string) => {
        const tokens = compileMessageOrThrow(textOf(literal));
        const plain = tokens.length === 1 && typeof tokens[0] === "string";
        return `/* @__PURE__ */ message /**/(${JSON.stringify(plain ? tokens[0] : tokens)})`;
      });
      if (/\bmessage\(/.test(compiled))
        this.error("A catalogue's entry must be one quoted string.");
      return { code: compiled, map: null };
    },
  };
}

function textOf(literal: string): string {
  if (literal.startsWith('"')) return JSON.parse(literal);
  return JSON.parse(`"${literal.slice(1, -1).replaceAll("\\'", "'").replaceAll('"', '\\"')}"`);
}
