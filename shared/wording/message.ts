import {
  type CompiledIcuChoices,
  type CompiledMessage,
  compileMessageOrThrow,
} from "@lingui/message-utils/compileMessage";
import { embedded } from "../isolated.ts";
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

type Values = Readonly<Record<string, string | number | boolean>>;

/**
 * One entry of a catalogue, in ICU's syntax. Calling it gives the sentence in the current language.
 * `sense` sets apart a word that stands elsewhere with another meaning, and so another translation.
 * The page's build hands this function its text translated and compiled, so that no parser is shipped.
 */
export function message<const Text extends string>(text: Text, sense?: string): Message<Text>;
export function message(
  text: string | CompiledMessage,
  sense?: string,
): (values?: Values) => string {
  const translations = new WeakMap<Language, CompiledMessage>();
  return (values = {}) => {
    const chosen = language();
    const tokens =
      translations.get(chosen) ??
      (typeof text === "string"
        ? (chosen.translate?.(text, sense) ?? compileMessageOrThrow(text))
        : text);
    translations.set(chosen, tokens);
    return filled(tokens, values, chosen);
  };
}

/** Lingui's own runtime does this too, but takes 2 KB of every page. `count` is what `#` stands for. */
function filled(tokens: CompiledMessage, values: Values, chosen: Language, count?: number): string {
  const parts = tokens.map((token) => {
    if (token === "#" && count !== undefined) return count.toLocaleString(chosen.locale);
    if (typeof token === "string") return token;
    const [name, type, format] = token;
    const value = values[name];
    if (!type) return typeof value === "string" ? embedded(value) : value;
    const branches = format as CompiledIcuChoices;
    const number = type === "plural" ? Number(value) : undefined;
    const keys = [String(value), number === undefined ? "other" : pluralOf(number, chosen)];
    const key = keys.find((one) => Object.hasOwn(branches, one)) ?? "other";
    return filled(branches[key], values, chosen, number ?? count);
  });
  return parts.join("");
}

const pluralRules: Record<string, Intl.PluralRules> = {};

function pluralOf(count: number, { locale }: Language): string {
  return (pluralRules[locale] ??= new Intl.PluralRules(locale)).select(count);
}
