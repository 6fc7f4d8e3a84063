import { DurableObject } from "cloudflare:workers";
import { LIMITS } from "../../shared/limits.ts";
import type { AccountView, Delivery, NewPasskey } from "../../shared/protocol/account.ts";
import type { Home } from "../../shared/protocol/snapshot.ts";
import { ok, refuse, type Result } from "../../shared/refusal.ts";
import type { News } from "../../shared/table/news.ts";
import type { Profile } from "../../shared/table/table.ts";
import { byUrgency } from "../../shared/urgency.ts";
import type { Env } from "../env.ts";
import { NOT_SIGNED_IN, refusalResponse } from "../http/refusals.ts";
import { readHandover } from "../http/upgrade.ts";
import {
  creationOptions,
  verifyNew,
  type CreationOptions,
  type Party,
} from "../identity/passkeys.ts";
import { close } from "../sockets.ts";
import { Alarm } from "../storage/alarm.ts";
import { accountViewOf } from "./account-view.ts";
import { newAccount, owingProfile, profileOf, type Account } from "./account.ts";
import { admit, type Proof } from "./admission.ts";
import { deviceIn, visited, type Arrival } from "./devices.ts";
import { edited, type Edit } from "./edits.ts";
import { exportOf } from "./export.ts";
import { successorOf, tellProfile, tellRetirement } from "./herald.ts";
import { restSettingsOf } from "./holidays.ts";
import { closeSignedOutSockets, openHomeSocket, tellHomeSockets } from "./home-sockets.ts";
import { takenIn } from "./listing.ts";
import { nextPushDue, sendDue, sendTest } from "./notifier.ts";
import { owing } from "./owed.ts";
import { handsOver, isSpent, lapsesAt, nextRemainsDue, remainsOf } from "./retirement.ts";
import { PlayerStore } from "./store.ts";
import { nextWordDue, owingWord } from "./untold.ts";

const TOO_MANY_GAMES = refuse(
  "too-many-games",
  `You have ${LIMITS.unfinishedGames} games under way. Finish or leave one first.`,
);

/** One person: their devices, their list of games, and the notifications that they are owed. */
export class Player extends DurableObject<Env> {
  readonly #store = new PlayerStore(this.ctx.storage);
  readonly #alarm = new Alarm(this.ctx, () => {
    const { account, remains } = this.#store;
    if (account)
      return Math.min(
        nextPushDue(account, Date.now()),
        nextWordDue(account.untold),
        lapsesAt(account),
      );
    return remains ? nextRemainsDue(remains) : Infinity;
  });

  create(id: string, name: string, device: Arrival): void {
    this.#store.save(newAccount(id, name, device, Date.now()));
    this.#alarm.arm();
  }

  recognises(device: string): boolean {
    return this.#accountOn(device) !== null;
  }

  /** The player as a table should know them, if they may sit down at one more. */
  profile(): Result<Profile> {
    const { account } = this.#store;
    if (!account) return NOT_SIGNED_IN;
    return this.#store.unfinished() < LIMITS.unfinishedGames
      ? ok(profileOf(account))
      : TOO_MANY_GAMES;
  }

  home(device: string): Result<Home> {
    const account = this.#accountOn(device);
    if (!account) return NOT_SIGNED_IN;
    return ok({
      player: { id: account.id, name: account.name },
      games: this.#store.games("all").toSorted(byUrgency),
      rest: restSettingsOf(account, Date.now()),
    });
  }

  view(device: string): Result<AccountView> {
    const account = this.#accountOn(device);
    return account ? ok(accountViewOf(account, device)) : NOT_SIGNED_IN;
  }

  async export(device: string, part: number): Promise<Result<string>> {
    const [view, home] = [this.view(device), this.home(device)];
    if (!view.ok || !home.ok) return NOT_SIGNED_IN;
    return ok(await exportOf(view.value, home.value, part, this.env));
  }

  edit(device: string, edit: Edit): Result<AccountView> {
    const before = this.#accountOn(device);
    const account = before ? edited(before, device, edit, Date.now()) : NOT_SIGNED_IN;
    if (!account.ok) return account;
    this.#store.save(account.value);
    this.#followUp();
    return ok(accountViewOf(account.value, device));
  }

  async passkeyOptions(device: string, party: Party): Promise<Result<CreationOptions>> {
    const account = this.#accountOn(device);
    return account ? ok(await creationOptions(account, account.passkeys, party)) : NOT_SIGNED_IN;
  }

  async addPasskey(
    device: string,
    passkey: NewPasskey,
    party: Party,
  ): Promise<Result<AccountView>> {
    const account = this.#accountOn(device);
    const verdict = account ? await verifyNew(account.id, passkey, party) : NOT_SIGNED_IN;
    return verdict.ok
      ? this.edit(device, { type: "add-passkey", credential: verdict.value })
      : verdict;
  }

  async admit(proof: Proof, device: Arrival): Promise<Result<Home["player"]>> {
    const account = await admit(this.#store, proof, device);
    this.#followUp();
    return account.ok ? ok({ id: account.value.id, name: account.value.name }) : account;
  }

  /** One of this player's devices has signed in as `heir`. */
  async giveWay(device: string, heir: string, merge: boolean | undefined): Promise<void> {
    const { account } = this.#store;
    if (account && handsOver(account, merge)) await this.#retire(heir);
    else this.edit(device, { type: "sign-out", id: device });
  }

  async deleteAccount(device: string): Promise<Result<null>> {
    if (!this.recognises(device)) return NOT_SIGNED_IN;
    await this.#retire(null);
    return ok(null);
  }

  successor(passed: readonly string[]): Promise<Profile | null> {
    return successorOf(this.#store, this.env, passed);
  }

  async tryChannel(device: string, channel: string): Promise<Result<Delivery>> {
    if (!this.recognises(device)) return NOT_SIGNED_IN;
    const delivery = await sendTest(this.#store, this.env, channel);
    this.#followUp();
    return delivery;
  }

  /** Takes in a table's news, which may come twice or out of order. */
  hear(news: News): void {
    const { account, remains } = this.#store;
    const fresh = account && takenIn(this.#store.listing(news.table), news);
    if (fresh) {
      const behind = news.profileRev !== null && news.profileRev < account.profileRev;
      const next = behind ? owingProfile(account, [news.table]) : account;
      this.#store.save(owing(next, news, fresh.alert, Date.now()), fresh.listing);
      tellHomeSockets(this.ctx, { type: "game", id: news.table, summary: news.summary });
    } else if (remains && news.summary) {
      this.#store.retire({ ...remains, untold: owingWord(remains.untold, [news.table]) });
    }
    this.#alarm.arm();
  }

  override fetch(request: Request): Response {
    const device = readHandover(request).caller?.device ?? "";
    return this.recognises(device)
      ? openHomeSocket(this.ctx, device)
      : refusalResponse(NOT_SIGNED_IN);
  }

  /** The socket only tells. */
  override webSocketMessage(): void {}

  override webSocketClose(socket: WebSocket, code: number): void {
    close(socket, code);
  }

  override alarm(): Promise<void> {
    return this.#alarm.ring(async () => {
      const store = this.#store;
      if (store.account && lapsesAt(store.account) <= Date.now()) await this.#retire(null);
      await tellProfile(store, this.env);
      await sendDue(store, this.env);
      await tellRetirement(store, this.env);
      if (store.remains && isSpent(store.remains, Date.now())) await store.erase();
    });
  }

  /** The account, if this device is signed in to it. Every call made for a device starts here. */
  #accountOn(id: string): Account | null {
    const { account } = this.#store;
    const device = deviceIn(account, id);
    if (account && device) this.#store.save(visited(account, device, Date.now()));
    this.#alarm.arm();
    return device ? this.#store.account : null;
  }

  /** Erases the account. Its seats go to `heir` or, without one, to bots. */
  async #retire(heir: string | null): Promise<void> {
    const { account } = this.#store;
    if (!account) return;
    this.#store.retire(remainsOf(account.id, heir, this.#store.tables(), Date.now()));
    this.#followUp();
    // The heir's list is opened next, so the first tables are not left to the alarm.
    await tellRetirement(this.#store, this.env);
  }

  #followUp(): void {
    closeSignedOutSockets(this.ctx, this.#store.account);
    this.#alarm.arm();
  }
}
