import type { AccountView } from "../../shared/protocol/account.ts";
import type { Home } from "../../shared/protocol/snapshot.ts";
import { shownSummary } from "../../shared/table/views/summary.ts";
import { byUrgency } from "../../shared/urgency.ts";
import { languageFor } from "../../shared/wording/languages.ts";
import type { Env } from "../env.ts";
import { labelled } from "../identity/device-label.ts";
import { emailViewOf } from "../mail/address.ts";
import { emailStanding } from "../mail/queue.ts";
import { sendsMail } from "../mail/smtp.ts";
import { type Account, chosenLanguage } from "./account.ts";
import { pushStanding, webhookStanding } from "./channels.ts";
import { clubsOf } from "./clubs.ts";
import { deviceIn } from "./devices.ts";
import { restSettingsOf } from "./edits.ts";
import { waitingOf } from "./search.ts";
import type { PlayerStore } from "./store.ts";

/** What a player is shown of their account. It is built field by field, and holds no secret. */
export function accountViewOf(account: Account, current: string, env: Env): AccountView {
  const { webhook } = account;
  return {
    player: { id: account.id, name: account.name },
    language: account.language,
    avatar: account.avatar ?? null,
    devices: account.devices.map((device) => ({
      id: device.id,
      ...labelled(device),
      addedAt: device.addedAt,
      lastUsedAt: device.lastUsedAt,
      current: device.id === current,
      subscribed: device.subscription !== null,
      failing: pushStanding(device) === "failing",
      lastDelivery: device.lastDelivery,
    })),
    passkeys: account.passkeys.map(({ id, addedAt, ...platform }) => ({
      id,
      ...labelled(platform),
      addedAt,
    })),
    recoveryAt: account.recovery?.madeAt ?? null,
    kinds: account.kinds,
    webhook: webhook && {
      service: webhook.service,
      host: new URL(webhook.url).host,
      failing: webhookStanding(account) === "failing",
      lastDelivery: webhook.lastDelivery,
    },
    email: emailViewOf(account, env),
  };
}

/** The player's list, with the latest `finished` of their finished games. */
export function homeOf(account: Account, store: PlayerStore, finished = 1e9): Home {
  const games = store.games(finished + 1);
  const shown = games.filter(({ status }) => status !== "over").length + finished;
  return {
    player: { id: account.id, name: account.name },
    games: games.slice(0, shown).map(shownSummary).toSorted(byUrgency),
    moreFinished: games.length > shown,
    clubs: clubsOf(account),
    beaten: store.history().ladder?.map(({ game, level }) => ({ game, level })),
    rest: restSettingsOf(account, Date.now()),
    search: waitingOf(account),
    languageSetting: {
      tag: languageFor(account.language).tag,
      chosen: chosenLanguage(account) !== null,
    },
  };
}

/** What a launch needs to know of its notifications, so that it need not ask. */
export function channelsViewOf(account: Account, device: string, env: Env): Home["channels"] {
  return {
    push: pushStanding(deviceIn(account, device)),
    webhook: webhookStanding(account),
    email: sendsMail(env) ? emailStanding(account) : undefined,
    pushKey: env.VAPID_PUBLIC_KEY,
  };
}
