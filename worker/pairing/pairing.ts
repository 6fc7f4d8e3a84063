import { DurableObject } from "cloudflare:workers";
import { LIMITS } from "../../shared/limits.ts";
import { MINUTE } from "../../shared/time.ts";
import type { Env } from "../env.ts";
import type { Caller } from "../identity/token.ts";
import { StoredDocument, type Migration } from "../storage/document.ts";

const MIGRATIONS: readonly Migration[] = [
  (sql) => sql.exec("CREATE TABLE document (id INTEGER PRIMARY KEY, json TEXT NOT NULL)"),
];

interface Offer {
  readonly secret: string;
  readonly from: Caller;
  readonly expiresAt: number;
  readonly guessesLeft: number;
}

/**
 * One pairing code. Its first half names this object, which holds the second. So the guesses at a
 * code are counted in one place, however many addresses they come from.
 */
export class Pairing extends DurableObject<Env> {
  readonly #document = new StoredDocument<Offer>(this.ctx.storage, MIGRATIONS);

  /** Gives when the code expires, or `null` if another has this first half. */
  open(secret: string, from: Caller): number | null {
    if (this.#live()) return null;
    const expiresAt = Date.now() + LIMITS.codeMinutes * MINUTE;
    this.#document.save({ secret, from, expiresAt, guessesLeft: LIMITS.codeGuesses });
    void this.ctx.storage.setAlarm(expiresAt);
    return expiresAt;
  }

  /** Uses the code up, and gives the device that made it. */
  redeem(secret: string): Caller | null {
    const offer = this.#live();
    if (!offer) return null;
    const right = offer.secret === secret;
    this.#document.save({ ...offer, guessesLeft: right ? 0 : offer.guessesLeft - 1 });
    return right ? offer.from : null;
  }

  override async alarm(): Promise<void> {
    const offer = this.#live();
    await (offer ? this.ctx.storage.setAlarm(offer.expiresAt) : this.#document.erase());
  }

  #live(): Offer | null {
    const offer = this.#document.value;
    return offer && offer.guessesLeft > 0 && offer.expiresAt > Date.now() ? offer : null;
  }
}
