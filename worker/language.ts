import type { Context } from "hono";
import { getCookie } from "hono/cookie";
import { bestTag } from "../shared/wording/best-tag.ts";
import { LANGUAGE_COOKIE } from "../shared/wording/editions.ts";
import { inLanguage } from "../shared/wording/language.ts";
import { languageFor, TAGS } from "../shared/wording/languages.ts";

/** The language of the page that is asking, if one is. Another site of the domain may set a cookie of that name. */
export function pageLanguage(c: Context): string | undefined {
  return bestTag(TAGS, [getCookie(c, LANGUAGE_COOKIE)]);
}

/** The language that `Accept-Language` asks for, or English. */
export function askedLanguage(c: Context): string {
  const tags = (c.req.header("Accept-Language") ?? "")
    .split(",")
    .map((part) => part.replace(/\s/g, "").split(/;q=/i))
    .map(([tag, weight = "1"]) => ({ tag, weight: Number(weight) }))
    .filter(({ tag, weight }) => tag !== "" && tag !== "*" && weight > 0)
    .toSorted((a, b) => b.weight - a.weight)
    .map(({ tag }) => tag);
  return languageFor(...tags).tag;
}

/**
 * Runs `work` in a reader's language, up to its first wait. A refusal that it gives, then or later,
 * is worded here: on its way out of an object it would be read in English.
 */
export function answerIn<T>(tag: string | undefined, work: () => T): T;
export function answerIn(tag: string | undefined, work: () => unknown): unknown {
  return inLanguage(languageFor(tag), () => {
    const answer = work();
    if (answer instanceof Promise) return answer.then((later) => answerIn(tag, () => later));
    const refused = answer instanceof Object && "ok" in answer && "code" in answer;
    return refused ? { ...answer } : answer;
  });
}
