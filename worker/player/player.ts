import { DurableObject } from "cloudflare:workers";
import type { Home } from "../../shared/protocol/snapshot.ts";
import type { HomeMessage } from "../../shared/protocol/socket.ts";
import { ok, type Result } from "../../shared/refusal.ts";
import type { News } from "../../shared/table/news.ts";
import type { Profile } from "../../shared/table/table.ts";
import { byUrgency } from "../../shared/urgency.ts";
import type { Env } from "../env.ts";
import { NOT_SIGNED_IN } from "../http/refusals.ts";
import { answerPings, close, openSocket, send } from "../sockets.ts";
import { Alarm } from "../storage/alarm.ts";
import { newAccount, owingProfile, profileOf } from "./account.ts";
import { edited, type Edit } from "./edits.ts";
import { nextHeraldDue, tellTables } from "./herald.ts";
import { restSettingsOf } from "./holidays.ts";
import { takenIn } from "./listing.ts";
import { nextPushDue, sendDue } from "./notifier.ts";
import { owing } from "./owed.ts";
import { PlayerStore } from "./store.ts";

/** One person: their devices, their list of games, and the notifications that they are owed. */
export class Player extends DurableObject<Env> {
  readonly #store = new PlayerStore(this.ctx.storage);
  readonly #alarm = new Alarm(this.ctx, () => {
    const { account } = this.#store;
    return account ? Math.min(nextPushDue(account, Date.now()), nextHeraldDue(account)) : Infinity;
  });

  create(id: string, name: string, device: string): void {
    this.#store.save(newAccount(id, name, device));
  }

  recognises(device: string): boolean {
    this.#alarm.arm();
    return this.#store.account?.devices.some(({ id }) => id === device) ?? false;
  }

  profile(): Result<Profile> {
    const { account } = this.#store;
    return account ? ok(profileOf(account)) : NOT_SIGNED_IN;
  }

  home(): Result<Home> {
    const { account } = this.#store;
    if (!account) return NOT_SIGNED_IN;
    return ok({
      player: { id: account.id, name: account.name },
      games: this.#store.games("all").toSorted(byUrgency),
      rest: restSettingsOf(account, Date.now()),
    });
  }

  edit(device: string, edit: Edit): Result<null> {
    const account = this.#store.account
      ? edited(this.#store.account, device, edit, Date.now())
      : NOT_SIGNED_IN;
    if (!account.ok) return account;
    this.#store.save(account.value);
    this.#alarm.arm();
    return ok(null);
  }

  /** Takes in a table's news, which may come twice or out of order. */
  hear(news: News): void {
    const { account } = this.#store;
    const fresh = account && takenIn(this.#store.listing(news.table), news);
    if (!fresh) return;
    const behind = news.profileRev !== null && news.profileRev < account.profileRev;
    const next = behind ? owingProfile(account, [news.table]) : account;
    this.#store.save(owing(next, news, fresh.alert, Date.now()), fresh.listing);
    this.#alarm.arm();
    const message: HomeMessage = { type: "game", id: news.table, summary: news.summary };
    for (const socket of this.ctx.getWebSockets()) send(socket, JSON.stringify(message));
  }

  override fetch(): Response {
    answerPings(this.ctx);
    return openSocket(this.ctx).response;
  }

  /** The socket only tells. */
  override webSocketMessage(): void {}

  override webSocketClose(socket: WebSocket, code: number): void {
    close(socket, code);
  }

  override alarm(): Promise<void> {
    return this.#alarm.ring(async () => {
      await tellTables(this.#store, this.env);
      await sendDue(this.#store, this.env);
    });
  }
}
