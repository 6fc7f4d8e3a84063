import { type CompiledMessage, compileMessageOrThrow } from "@lingui/message-utils/compileMessage";
import type { Language } from "./language.ts";

const LOOKALIKES = [..."áƀçďéƒğĥíĵķĺɱñóƥɋŕšţúʋŵχýžÁƁÇĎÉƑĞĤÍĴĶĹṀÑÓƤɊŔŠŢÚƲŴΧÝŽ"];
const LETTERS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

/** Tags such as `<b>` are the code's, and stay. */
function accented(text: string): string {
  return text.replace(
    /<\/?\w+\/?>|[a-z]/gi,
    (found) => LOOKALIKES[LETTERS.indexOf(found)] ?? found,
  );
}

function disguised(tokens: CompiledMessage): CompiledMessage {
  return tokens.map((token) => {
    if (typeof token === "string") return accented(token);
    const [name, type, choices] = token;
    if (typeof choices !== "object" || choices === null) return token;
    const translated = Object.entries(choices).map(([key, choice]) => [
      key,
      Array.isArray(choice) ? disguised(choice) : choice,
    ]);
    return [name, type, Object.fromEntries(translated)];
  });
}

/**
 * English without one plain letter, and with Greek lists and durations, so that any word that has
 * missed the catalogues stands out.
 */
export const PSEUDO: Language = {
  tag: "en-XA",
  locale: "el",
  dir: "ltr",
  translate: (english) => disguised(compileMessageOrThrow(english)),
};
