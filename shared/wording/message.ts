import { setupI18n, type I18n } from "@lingui/core";
import { compileMessageOrThrow, type CompiledMessage } from "@lingui/message-utils/compileMessage";
import { language, type Language } from "./language.ts";

/** The name that follows each opening brace, unless it is the first word of a branch's sentence. */
type Placeholders<Text extends string> = Text extends `${string}{${infer Rest}`
  ? NameAt<Rest> | Placeholders<Rest>
  : never;

type NameAt<Text extends string> = Text extends `${infer Inside}}${string}`
  ? Inside extends `${infer Name}, ${"plural" | "select" | "selectordinal" | "number"}${string}`
    ? Word<Name>
    : Word<Inside>
  : never;

type Word<Text extends string> = Text extends
  | `${string}${" " | "{" | "#" | "." | "," | "<"}${string}`
  | ""
  ? never
  : Text extends Uncapitalize<Text>
    ? Text
    : never;

export type Message<Text extends string> = [Placeholders<Text>] extends [never]
  ? () => string
  : (values: { readonly [Name in Placeholders<Text>]: string | number | boolean }) => string;

const formatters = new WeakMap<Language, I18n>();
let count = 0;

/**
 * One entry of a catalogue, in ICU's syntax. Calling it gives the sentence in the current language.
 * The page's build hands this function its text already compiled, so that no parser is shipped.
 */
export function message<const Text extends string>(text: Text): Message<Text>;
export function message(text: string | CompiledMessage): (values?: object) => string {
  const id = String(count++);
  return (values) => {
    const chosen = language();
    const formatter =
      formatters.get(chosen) ??
      setupI18n({ locale: chosen.locale, messages: { [chosen.locale]: {} } });
    formatters.set(chosen, formatter);
    if (!(id in formatter.messages)) {
      const english = typeof text === "string" ? compileMessageOrThrow(text) : text;
      formatter.load(chosen.locale, { [id]: chosen.translate(english) });
    }
    return formatter.t(id, { ...values });
  };
}
