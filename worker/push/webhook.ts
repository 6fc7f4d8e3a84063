import type { Service } from "../../shared/protocol/account.ts";
import { ok, refuse, type Result } from "../../shared/refusal.ts";
import type { Env } from "../env.ts";
import { isAllowed } from "./addresses.ts";
import { attempt, type Attempt } from "./attempt.ts";
import type { Message } from "./message.ts";
import { FORMATS } from "./webhook-formats.ts";
import * as m from "../messages.ts";

export interface Webhook {
  readonly url: string;
  readonly service: Service;
  /** The origin that its owner uses, since a link must be absolute. */
  readonly site: string;
}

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

export async function sendWebhook(to: Webhook, message: Message, env: Env): Promise<Attempt> {
  if (!serviceAt(to.url, to.service, env.WEBHOOK_ALLOWED_ORIGINS).ok)
    return { outcome: "refused", status: null };
  const { headers, body } = FORMATS[to.service](message, to.site + message.path);
  return attempt(to.url, headers, body);
}
