import type { AvatarCode } from "../../shared/avatars.ts";
import type { Health } from "../../shared/channel-health.ts";
import type { Sleep } from "../../shared/time.ts";
import type { Kinds } from "../../shared/protocol/account.ts";
import type { Profile } from "../../shared/table/state.ts";
import type { Rest, Span } from "../../shared/table/time/rest.ts";
import { ENGLISH } from "../../shared/wording/language.ts";
import type { Platform } from "../identity/device-label.ts";
import type { Credential, UsedChallenge } from "../identity/passkeys.ts";
import type { Recovery } from "../identity/recovery.ts";
import type { MailedLink } from "../mail/links.ts";
import { type Email, emailStanding, wantsMail } from "../mail/queue.ts";
import type { Webhook } from "../push/webhook.ts";
import type { Allowances } from "./allowances.ts";
import type { OwnedBot } from "./bots/bot-account.ts";
import { hasWorkingChannel } from "./channels.ts";
import type { ClubListing } from "./clubs.ts";
import type { Device } from "./devices.ts";
import type { ListCheck } from "./list-check.ts";
import type { Block } from "./people/blocks.ts";
import type { Invitation } from "./people/invitations.ts";
import type { Search } from "./search.ts";
import type { GameRequest } from "./seats.ts";
import type { NotificationQueue } from "./notification-queue.ts";
import { NO_TABLES, type TableQueue } from "./table-queue.ts";

export interface Passkey extends Credential, Platform {
  readonly addedAt: number;
}

/** How far a new profile has got through the list of games: those in progress first, by id. */
export interface Sweep {
  readonly live: 0 | 1;
  readonly after: string;
  readonly finishedToo: boolean;
  /** It carries a sign-out to games in progress. */
  readonly urgent?: boolean;
}

/** Everything about one person but their list of games, as plain JSON. */
export interface Account {
  readonly id: string;
  readonly name: string;
  /** For notifications. Until one is chosen, it is that of the browser that came last. */
  readonly language: string;
  /** Read it with `chosenLanguage`. */
  readonly languageChosen?: boolean;
  readonly avatar?: AvatarCode;
  /** It is a bot account, which lasts as long as its owner keeps it. */
  readonly bot?: true;
  /** The bot accounts that this player owns, oldest first. */
  readonly bots?: readonly OwnedBot[];
  readonly devices: readonly Device[];
  /** The ids of the devices most lately signed out. */
  readonly signedOut: readonly string[];
  /** When the last of them was, which counts as a visit. */
  readonly signedOutAt: number;
  readonly passkeys: readonly Passkey[];
  readonly spent: readonly UsedChallenge[];
  readonly recovery: Recovery | null;
  /** The latest requests for a new game, oldest first. */
  readonly gameRequests?: readonly GameRequest[];
  readonly clubs?: readonly ClubListing[];
  readonly blocks?: readonly Block[];
  readonly search?: Search;
  /** The guests most lately merged into this player. */
  readonly formerIds?: readonly string[];
  /** Those lately sent, and those lately had, oldest first. */
  readonly invitations?: readonly Invitation[];
  readonly invited?: readonly Invitation[];
  readonly kinds: Kinds;
  readonly webhook: (Webhook & Health) | null;
  readonly email?: Email;
  /** The link to an address that has yet to be confirmed. */
  readonly unconfirmed?: MailedLink;
  readonly signInLink?: MailedLink & { readonly game?: string };
  readonly held: readonly NotificationQueue[];
  readonly allowances: Allowances;
  readonly zone: string;
  readonly sleep: Sleep | null;
  /** Those of the last year, oldest first. */
  readonly holidays: readonly Span[];
  readonly profileRev: number;
  readonly sweep: Sweep | null;
  readonly listCheck?: ListCheck;
  /** Clubs with an older profile, and tables with one that the sweep missed or failed to reach. */
  readonly untold: TableQueue;
}

export function newAccount(id: string, name: string, devices: readonly Device[] = []): Account {
  return {
    id,
    name,
    language: ENGLISH.tag,
    devices,
    signedOut: [],
    signedOutAt: 0,
    passkeys: [],
    spent: [],
    recovery: null,
    kinds: { turns: true, reminders: true, nudges: true, games: true, chat: true },
    webhook: null,
    held: [],
    allowances: {},
    zone: "UTC",
    sleep: null,
    holidays: [],
    profileRev: 0,
    sweep: null,
    untold: NO_TABLES,
  };
}

/** The language that the player asked for, if they have. An account that does not say was only ever given English. */
export function chosenLanguage({ language, languageChosen }: Account): string | null {
  return (languageChosen ?? language !== ENGLISH.tag) ? language : null;
}

function isReachable(account: Account): boolean {
  if (account.bot) return account.devices.length > 0;
  return (
    account.kinds.turns && (hasWorkingChannel(account) || emailStanding(account) === "working")
  );
}

export function restOf({ zone, sleep, holidays }: Account): Rest {
  return { zone, sleep, holiday: holidays.at(-1) ?? null };
}

export function profileOf(account: Account): Profile {
  const { id, name, language, avatar, signedOut } = account;
  return {
    id,
    rev: account.profileRev,
    name,
    language,
    ...(avatar && { avatar }),
    rest: restOf(account),
    ...(account.bot && { bot: true }),
    reachable: isReachable(account),
    ...(wantsMail(account.email) && account.email.mode === "turns" && { mailedUnlessSeen: true }),
    signedOut,
  };
}
