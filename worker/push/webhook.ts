import type { Service } from "../../shared/protocol/account.ts";
import { ok, refuse, type Result } from "../../shared/refusal.ts";
import { HOUR } from "../../shared/time.ts";
import type { Env } from "../env.ts";
import { inert } from "../inert.ts";
import * as m from "../messages.ts";
import { isAllowed, attempt, type Attempt, type OutgoingNotification } from "./delivery.ts";

export interface Webhook {
  readonly url: string;
  readonly service: Service;
  /** The origin that its owner uses, since a link must be absolute. */
  readonly site: string;
  /** Until when its service's limit on requests is taken to last. */
  readonly pausedUntil?: number;
}

type WebhookMessage = Pick<OutgoingNotification, "title" | "body" | "path" | "urgent">;

const SERVICES: readonly { service: Service; hosts: readonly string[]; path: RegExp }[] = [
  {
    service: "discord",
    hosts: ["discord.com", "ptb.discord.com", "canary.discord.com", "discordapp.com"],
    path: /^\/api(\/v\d+)?\/webhooks\/\d+\/[\w-]+\/?$/,
  },
  { service: "slack", hosts: ["hooks.slack.com"], path: /^\/services\/[\w/]+$/ },
  { service: "ntfy", hosts: ["ntfy.sh"], path: /^\/[\w-]{1,64}\/?$/ },
];

/** Which format an address takes, or why the server will not call it. */
export function serviceAt(
  url: string,
  chosen: Service | undefined,
  extraOrigins?: string,
): Result<Service> {
  const known = SERVICES.find(({ hosts }) => isAllowed(url, hosts));
  if (known) {
    return known.path.test(new URL(url).pathname)
      ? ok(known.service)
      : refuse("bad-webhook", m.badWebhookPath);
  }
  if (!isAllowed(url, [], extraOrigins)) {
    return refuse("bad-webhook", m.badWebhookHost);
  }
  return chosen ? ok(chosen) : refuse("service-needed", m.serviceNeeded);
}

export async function sendWebhook(
  to: Webhook,
  message: WebhookMessage,
  env: Env,
): Promise<Attempt> {
  if (!serviceAt(to.url, to.service, env.WEBHOOK_ALLOWED_ORIGINS).ok)
    return { outcome: "refused", status: null };
  const { headers, body } = FORMATS[to.service](message, to.site + message.path);
  return byCustomOf(to, await attempt(to.url, headers, body));
}

/** What an answer means from this service in particular. */
function byCustomOf({ service, url }: Webhook, answer: Attempt): Attempt {
  // Discord bans an address that goes on using a token which it has refused.
  if (service === "discord" && answer.status === 401) return { outcome: "gone", status: 401 };
  // The allowance at ntfy.sh is a day's, shared by every Worker at one address, and it bans too.
  if (answer.outcome === "retry" && answer.status === 429 && new URL(url).host === "ntfy.sh")
    return { ...answer, notBefore: Math.max(answer.notBefore, Date.now() + HOUR) };
  return answer;
}

interface Post {
  readonly headers: Record<string, string>;
  readonly body: string;
}

const SUPPRESS_EMBEDS = 4;

function json(value: object): Post {
  return { headers: { "Content-Type": "application/json" }, body: JSON.stringify(value) };
}

function forDiscord(text: string): string {
  return inert(text).replace(/[\\*_~`|<>[\]()#@:-]/g, "\\$&");
}

function forSlack(text: string): string {
  return inert(text).replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");
}

/** A link's label is always read as markup, for which Slack has no escape. */
function forSlackLink(text: string): string {
  return forSlack(text).replace(/[*_~`|]/g, " ");
}

/** A header holds ASCII alone, and ntfy reads RFC 2047 for the rest. */
function forHeader(text: string): string {
  if (/^[ -~]*$/.test(text) && !text.includes("=?")) return text;
  return `=?UTF-8?B?${btoa(String.fromCharCode(...new TextEncoder().encode(text)))}?=`;
}

/** A message holds players' names, their table's and their chat, so each format keeps it plain text. */
export const FORMATS: Record<Service, (message: WebhookMessage, link: string) => Post> = {
  discord: ({ title, body }, link) =>
    json({
      content: `**${forDiscord(title)}**: ${forDiscord(body)}\n${link}`,
      allowed_mentions: { parse: [] },
      flags: SUPPRESS_EMBEDS,
    }),
  slack: ({ title, body }, link) =>
    json({
      text: `${forSlack(title)}: ${forSlack(body)}`,
      mrkdwn: false,
      unfurl_links: false,
      blocks: [
        { type: "section", text: { type: "mrkdwn", text: `<${link}|${forSlackLink(title)}>` } },
        { type: "section", text: { type: "plain_text", text: forSlack(body), emoji: false } },
      ],
    }),
  ntfy: ({ title, body, urgent }, link) => ({
    headers: {
      "Content-Type": "text/plain; charset=utf-8",
      Title: forHeader(inert(title)),
      Click: link,
      Priority: urgent ? "high" : "default",
    },
    body: inert(body),
  }),
};
