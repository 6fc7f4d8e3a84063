import type { ClubCommand, ClubState } from "../../shared/club/state.ts";
import { takeReport } from "../../shared/club/tables.ts";
import { nextDue, transact } from "../../shared/club/transaction.ts";
import { updateFor } from "../../shared/club/view.ts";
import { afterRound, noteAnswer } from "../../shared/club/webhook/posts.ts";
import { afterAttempts, keysDue, recipientOf } from "../../shared/outbox.ts";
import type { Refusal } from "../../shared/refusal.ts";
import { secureRandom } from "../chance.ts";
import { type Env, playerOf, tableOf } from "../env.ts";
import { sendEach } from "../outbox.ts";
import { Alarm } from "../storage/alarm.ts";
import { StoredDocument } from "../storage/document.ts";
import { MIGRATIONS } from "./migrations.ts";
import { sendNextPost, sendTestPost } from "./webhook.ts";

/** Runs commands on a stored club: it saves what they decide, and then tells. */
export class ClubRunner {
  readonly alarm: Alarm;
  readonly #document: StoredDocument<ClubState>;
  readonly #env: Env;

  constructor(ctx: DurableObjectState, env: Env) {
    this.#env = env;
    this.#document = new StoredDocument(ctx.storage, MIGRATIONS);
    this.alarm = new Alarm(ctx, () => (this.stored ? nextDue(this.stored) : Infinity));
  }

  /** With a club that has closed, until its members have been told. */
  get stored(): ClubState | null {
    return this.#document.value;
  }

  /** `null` if there never was one, or it has closed. */
  get club(): ClubState | null {
    return this.stored?.closed ? null : this.stored;
  }

  wake(): void {
    this.alarm.arm();
  }

  /** Reads, decides and saves in one synchronous stretch, so no other request comes between. */
  run(command?: ClubCommand, club = this.club): Refusal | void {
    if (!club) return;
    const after = transact(club, { now: Date.now(), random: secureRandom }, command);
    if (!after.ok) return after;
    if (after.value !== this.stored) this.#document.save(after.value);
    this.alarm.arm();
  }

  async settle(): Promise<void> {
    try {
      this.run();
    } finally {
      await this.#send(() => true);
    }
  }

  /** Opens new tables and brings a player's list up to date at once, since they may look at either next. */
  sendFor(player: string): Promise<void> {
    return this.#send((key) => key === player || recipientOf(key).kind === "table");
  }

  /** Unlike a post, a test is sent at once and never again. */
  async testWebhook(): Promise<void> {
    const { club } = this;
    if (!club?.webhook) return;
    const { url } = club.webhook;
    const answer = await sendTestPost(club, club.webhook, this.#env);
    this.run((draft) => noteAnswer(draft, url, answer));
  }

  async #send(isChosen: (key: string) => boolean): Promise<void> {
    const club = this.stored;
    if (!club) return;
    const chosen = Object.fromEntries(Object.entries(club.outbox).filter(([key]) => isChosen(key)));
    const keys = keysDue(chosen, Date.now());
    const attempts = await sendEach(chosen, keys, (key) => this.#deliver(club, key));
    const latest = this.stored;
    if (!latest) return;
    const outbox = afterAttempts(latest.outbox, attempts, Date.now());
    if (latest.closed && Object.keys(outbox).length === 0) {
      await this.#document.erase();
      this.alarm.forget();
    } else if (keys.some((key) => key in latest.outbox)) this.#document.save({ ...latest, outbox });
  }

  async #deliver(club: ClubState, key: string): Promise<void> {
    const { kind, id } = recipientOf(key);
    if (kind === "table") {
      const order = club.tables.find((table) => table.id === id)?.order;
      const report = order && (await tableOf(this.#env, id).open(order));
      if (report) this.run((draft) => takeReport(draft, report));
    } else if (kind === "webhook" && club.webhook) {
      const round = await sendNextPost(club, club.webhook, this.#env);
      this.run((draft) => afterRound(draft, round));
    } else if (kind === "player") {
      await playerOf(this.#env, id).takeClubUpdate(updateFor(club, id));
    }
  }
}
