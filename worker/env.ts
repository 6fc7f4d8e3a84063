import type { Span } from "../shared/table/time/rest.ts";
import type { Club } from "./club/club.ts";
import type { Mailbox } from "./mail/mailbox.ts";
import type { Pairing } from "./pairing/pairing.ts";
import type { Player } from "./player/player.ts";
import type { Queue } from "./queue/queue.ts";
import type { Table } from "./table/table.ts";

export interface Env {
  readonly TABLE: DurableObjectNamespace<Table>;
  readonly PLAYER: DurableObjectNamespace<Player>;
  readonly PAIRING: DurableObjectNamespace<Pairing>;
  readonly MAILBOX: DurableObjectNamespace<Mailbox>;
  readonly QUEUE: DurableObjectNamespace<Queue>;
  readonly CLUB: DurableObjectNamespace<Club>;
  readonly ASSETS: Fetcher;
  readonly SIGN_UPS: RateLimit;
  readonly SIGN_INS: RateLimit;
  readonly NEW_GAMES: RateLimit;
  /** What a player rarely needs and is costly: codes, test notifications and exports. */
  readonly COSTLY_REQUESTS: RateLimit;
  /** Whatever writes to a table, at any table, by HTTP or by socket. */
  readonly ACTIONS: RateLimit;
  /** Those actions that can be repeated at will, and write to the object of everyone at the table. */
  readonly ANNOUNCEMENTS: RateLimit;
  /** Changes to an account. */
  readonly EDITS: RateLimit;
  /** Requests that replay a whole game. */
  readonly LOG_READS: RateLimit;
  readonly TOKEN_SECRET: string;
  readonly VAPID_PUBLIC_KEY: string;
  readonly VAPID_PRIVATE_KEY: string;
  /** A `mailto:` or `https:` address at which push services can reach the operator. */
  readonly PUSH_CONTACT: string;
  readonly PUSH_ALLOWED_ORIGINS?: string;
  readonly WEBHOOK_ALLOWED_ORIGINS?: string;
  /** Mail is sent only if both are set. */
  readonly SMTP_URL?: string;
  readonly MAIL_FROM?: string;
  readonly RATE_LIMITS?: string;
  readonly OPEN_TABLES?: string;
  /** The pause before a bot moves, in milliseconds. */
  readonly BOT_PACE?: string;
  /** When a home server was stopped, oldest first. */
  readonly OUTAGES?: readonly Span[];
}

export function limitsAreOff(env: Env): boolean {
  return env.RATE_LIMITS === "off";
}

export function hasOpenTables(env: Env): boolean {
  return env.OPEN_TABLES !== "off";
}

/** Hono's name for what a request carries. */
export interface Bound {
  Bindings: Env;
}

export function tableOf(env: Env, id: string): DurableObjectStub<Table> {
  return env.TABLE.getByName(id);
}

export function playerOf(env: Env, id: string): DurableObjectStub<Player> {
  return env.PLAYER.getByName(id);
}

export function queueOf(env: Env, id: string): DurableObjectStub<Queue> {
  return env.QUEUE.getByName(id);
}

export function clubOf(env: Env, id: string): DurableObjectStub<Club> {
  return env.CLUB.getByName(id);
}

export function mailboxOf(env: Env, name: string): DurableObjectStub<Mailbox> {
  return env.MAILBOX.getByName(name);
}
