import type { Service } from "../../shared/protocol/account.ts";
import type { Message } from "./message.ts";

interface Post {
  readonly headers: Record<string, string>;
  readonly body: string;
}

const SUPPRESS_EMBEDS = 4;
const WORD_JOINER = "\u2060";

function json(value: object): Post {
  return { headers: { "Content-Type": "application/json" }, body: JSON.stringify(value) };
}

/** Chat apps find mentions, emoji and addresses even in plain text. An invisible mark breaks them up. */
function inert(text: string): string {
  return text.replace(/[@#:.](?=\S)/g, `$&${WORD_JOINER}`);
}

function forDiscord(text: string): string {
  return inert(text).replace(/[\\*_~`|<>[\]()#@:-]/g, "\\$&");
}

function forSlack(text: string): string {
  return inert(text).replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");
}

/** A header holds ASCII alone, and ntfy reads RFC 2047 for the rest. */
function forHeader(text: string): string {
  if (/^[ -~]*$/.test(text)) return text;
  return `=?UTF-8?B?${btoa(String.fromCharCode(...new TextEncoder().encode(text)))}?=`;
}

/** A message's body holds players' names and chat, so each format keeps it plain text. */
export const FORMATS: Record<Service, (message: Message, link: string) => Post> = {
  discord: ({ title, body }, link) =>
    json({
      content: `**${title}**: ${forDiscord(body)}\n${link}`,
      allowed_mentions: { parse: [] },
      flags: SUPPRESS_EMBEDS,
    }),
  slack: ({ title, body }, link) =>
    json({
      text: `${title}: ${forSlack(body)}`,
      mrkdwn: false,
      unfurl_links: false,
      blocks: [
        { type: "section", text: { type: "mrkdwn", text: `<${link}|${title}>` } },
        { type: "section", text: { type: "plain_text", text: forSlack(body), emoji: false } },
      ],
    }),
  ntfy: ({ title, body, urgent }, link) => ({
    headers: {
      "Content-Type": "text/plain; charset=utf-8",
      Title: forHeader(title),
      Click: link,
      Priority: urgent ? "high" : "default",
    },
    body: inert(body),
  }),
};
