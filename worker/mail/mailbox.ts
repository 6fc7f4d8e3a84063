import { DurableObject } from "cloudflare:workers";
import { LIMITS } from "../../shared/limits.ts";
import { hashOf } from "../../shared/proof/hashes.ts";
import { DAY } from "../../shared/time.ts";
import { type Env, playerOf } from "../env.ts";
import { Alarm } from "../storage/alarm.ts";
import { StoredDocument, type Migration } from "../storage/document.ts";

const MIGRATIONS: readonly Migration[] = [
  (sql) => sql.exec("CREATE TABLE document (id INTEGER PRIMARY KEY, json TEXT NOT NULL)"),
];

/** How long a player stays listed who lapsed, or whose word of leaving was lost. */
const REVIEW_EVERY = 30 * DAY;

interface Entry {
  readonly owners: readonly { readonly player: string; readonly mailbox: string }[];
  /** The last day's confirmations. `asker` is a hash of the player and the address as they spelled it. */
  readonly spent: readonly { readonly asker?: string; readonly until: number }[];
  readonly reviewAt: number;
}

/** Spellings that usually reach one inbox share a name, so that they share its limits. */
export function mailboxName(address: string): string {
  const [local, domain] = address.toLowerCase().split("@");
  return hashOf(`${local.replace(/\+.*|\./g, "")}@${domain}`);
}

/**
 * What is known of one address, under its hash: who has confirmed it, and the links lately mailed to
 * it. The list is only a lead, since each player checks the address itself. A network's requests are
 * counted in an object of this class too.
 */
export class Mailbox extends DurableObject<Env> {
  readonly #document = new StoredDocument<Entry>(this.ctx.storage, MIGRATIONS);
  readonly #alarm = new Alarm(this.ctx, () => {
    const entry = this.#document.value;
    if (!entry) return Infinity;
    if (entry.owners.length > 0) return entry.reviewAt;
    return Math.max(0, ...entry.spent.map(({ until }) => until));
  });

  /** Counts one confirmation, unless there have been `most` in a day. */
  spend(most: number, asker?: string): boolean {
    const { spent } = this.#entry();
    if (spent.length >= most) return false;
    this.#save({ spent: [...spent, { asker, until: Date.now() + DAY }] });
    return true;
  }

  players(): string[] {
    return this.#entry().owners.map(({ player }) => player);
  }

  /** Lists a player, if there is room. Their mails stop counting, or a stranger could tell by the count. */
  add(player: string, mailbox: string, asker: string): boolean {
    const { owners, spent } = this.#entry();
    const others = owners.filter((one) => one.player !== player);
    if (others.length >= LIMITS.email.playersAnAddress) return false;
    this.#save({
      owners: [...others, { player, mailbox }],
      spent: spent.filter((one) => one.asker !== asker),
    });
    return true;
  }

  remove(player: string): void {
    if (!this.#document.value) return;
    this.#save({ owners: this.#entry().owners.filter((one) => one.player !== player) });
  }

  override alarm(): Promise<void> {
    return this.#alarm.ring(async () => {
      if (this.#entry().reviewAt <= Date.now()) await this.#review();
      const { owners, spent } = this.#entry();
      if (owners.length + spent.length === 0) await this.#document.erase();
    });
  }

  async #review(): Promise<void> {
    const { owners } = this.#entry();
    const kept = await Promise.all(
      owners.map(({ player, mailbox }) => playerOf(this.env, player).usesMailbox(mailbox)),
    );
    // One who was listed again meanwhile has a new entry, which stays.
    const gone = owners.filter((_, index) => !kept[index]);
    this.#save({
      owners: this.#entry().owners.filter((one) => !gone.includes(one)),
      reviewAt: Date.now() + REVIEW_EVERY,
    });
  }

  #entry(): Entry {
    const now = Date.now();
    const entry = this.#document.value ?? { owners: [], spent: [], reviewAt: now + REVIEW_EVERY };
    return { ...entry, spent: entry.spent.filter(({ until }) => until > now) };
  }

  #save(change: Partial<Entry>): void {
    this.#document.save({ ...this.#entry(), ...change });
    this.#alarm.arm();
  }
}
