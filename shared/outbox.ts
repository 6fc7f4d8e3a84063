import { backoff } from "./backoff.ts";

/** How many recipients are called at once: well within an invocation's allowance of subrequests. */
const RECIPIENTS_A_ROUND = 20;

/** "Tell this recipient how things stand." The message is made as it is sent, so a repeat is harmless. */
export interface Owed {
  /** Tells it from an entry that replaces it while it is on its way. */
  readonly rev: number;
  /** When it was owed, or last failed. */
  readonly at: number;
  readonly failures: number;
}

/** At most one entry a recipient. It is saved with the change that it tells of. */
export type Outbox<Entry extends Owed = Owed> = Record<string, Entry>;

const KINDS = ["player", "table", "club", "queue", "webhook"] as const;

interface Recipient {
  readonly kind: (typeof KINDS)[number];
  readonly id: string;
}

/** A recipient's key in an outbox. A player's is their bare id. */
export function keyOf(kind: Recipient["kind"], id: string): string {
  return kind === "player" ? id : `${kind}:${id}`;
}

export function recipientOf(key: string): Recipient {
  const kind = KINDS.find((one) => key.startsWith(`${one}:`));
  return kind ? { kind, id: key.slice(kind.length + 1) } : { kind: "player", id: key };
}

/** The entry that replaces `waiting`, if there is one. `rev` is its owner's revision, which never falls. */
export function owedAfter(waiting: Owed | undefined, rev: number, now: number): Owed {
  return { rev: Math.max(rev, waiting ? waiting.rev + 1 : 0), at: now, failures: 0 };
}

/** Owes word to a recipient, in a draft of its owner's state. Whatever a waiting entry carries is kept. */
export function owe(
  owner: { readonly rev: number; outbox: Outbox },
  key: string,
  now: number,
): void {
  const waiting = owner.outbox[key];
  owner.outbox = { ...owner.outbox, [key]: { ...waiting, ...owedAfter(waiting, owner.rev, now) } };
}

export function dueAt({ at, failures }: Owed): number {
  return failures > 0 ? at + backoff(failures) : at;
}

/** When something is next to be sent, or `Infinity`. */
export function nextSending(outbox: Outbox): number {
  return Math.min(...Object.values(outbox).map(dueAt));
}

/** The keys for one round of sending, the longest due first. */
export function keysDue(outbox: Outbox, now: number): string[] {
  return Object.keys(outbox)
    .filter((key) => dueAt(outbox[key]) <= now)
    .toSorted((a, b) => dueAt(outbox[a]) - dueAt(outbox[b]))
    .slice(0, RECIPIENTS_A_ROUND);
}

export interface Attempt<Entry extends Owed = Owed> {
  readonly key: string;
  readonly sent: Entry;
  readonly arrived: boolean;
}

/**
 * An outbox after attempts to send. An entry that was replaced meanwhile stays, and one that failed
 * backs off. `remainder` gives whatever is still owed after one that arrived.
 */
export function afterAttempts<Entry extends Owed>(
  outbox: Outbox<Entry>,
  attempts: readonly Attempt<Entry>[],
  now: number,
  remainder?: (entry: Entry, sent: Entry) => Entry | undefined,
): Outbox<Entry> {
  const after = { ...outbox };
  for (const { key, sent, arrived } of attempts) {
    const entry = after[key];
    if (entry?.rev !== sent.rev) continue;
    const next = arrived
      ? remainder?.(entry, sent)
      : { ...entry, at: now, failures: entry.failures + 1 };
    if (next) after[key] = next;
    else delete after[key];
  }
  return after;
}
