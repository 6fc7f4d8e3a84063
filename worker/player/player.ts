import { DurableObject } from "cloudflare:workers";
import type { Home } from "../../shared/protocol/snapshot.ts";
import { ok, type Result } from "../../shared/refusal.ts";
import type { News } from "../../shared/table/news.ts";
import type { Profile } from "../../shared/table/table.ts";
import type { Env } from "../env.ts";
import { NOT_SIGNED_IN } from "../http/refusals.ts";
import type { StoredSubscription } from "../push/subscription.ts";
import { Alarm } from "../storage/alarm.ts";
import { subscribed } from "./account.ts";
import { nextPushDue, sendDue } from "./notifier.ts";
import { owing } from "./owed.ts";
import { PlayerStore } from "./store.ts";

/** One person: their devices, their list of games, and the notifications that they are owed. */
export class Player extends DurableObject<Env> {
  readonly #store = new PlayerStore(this.ctx.storage);
  readonly #alarm = new Alarm(this.ctx, () =>
    this.#store.account ? nextPushDue(this.#store.account) : Infinity,
  );

  create({ id, name }: Profile, device: string): void {
    this.#store.save({ id, name, devices: [{ id: device, subscription: null }], owed: [] });
  }

  recognises(device: string): boolean {
    this.#alarm.arm();
    return this.#store.account?.devices.some(({ id }) => id === device) ?? false;
  }

  profile(): Result<Profile> {
    const { account } = this.#store;
    return account ? ok({ id: account.id, name: account.name }) : NOT_SIGNED_IN;
  }

  home(): Result<Home> {
    const { account } = this.#store;
    if (!account) return NOT_SIGNED_IN;
    const games = this.#store.games("all").toSorted((a, b) => b.updatedAt - a.updatedAt);
    return ok({ player: { id: account.id, name: account.name }, games });
  }

  subscribe(device: string, subscription: StoredSubscription): void {
    if (this.#store.account)
      this.#store.save(subscribed(this.#store.account, device, subscription));
  }

  /** Takes in a table's news, which may come twice or out of order. */
  hear(news: News): void {
    const { account } = this.#store;
    const known = account && this.#store.listing(news.table);
    if (!account || (known && known.rev > news.rev)) return;
    const alertRev = known?.alertRev ?? 0;
    const alert = news.alert && news.alert.rev > alertRev ? news.alert : null;
    const listing = {
      table: news.table,
      rev: news.rev,
      alertRev: alert?.rev ?? alertRev,
      summary: news.summary,
    };
    this.#store.save(owing(account, news, alert, Date.now()), listing);
    this.#alarm.arm();
  }

  override alarm(): Promise<void> {
    return this.#alarm.ring(() => sendDue(this.#store, this.env));
  }
}
