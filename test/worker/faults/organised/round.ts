import { env } from "cloudflare:workers";
import { expect, vi } from "vitest";
import { findGame } from "../../../../shared/games/index.ts";
import { pick } from "../../../../shared/random.ts";
import { DAY, HOUR, MINUTE, SECOND } from "../../support/clock.ts";
import { insist, Network } from "../network.ts";
import { People } from "../people.ts";
import { Platform, stored } from "../platform.ts";
import { actInGame } from "../play.ts";
import { checkClub, checkQueues, checkSeatedOnce, checkTables } from "./checks.ts";
import { actInClub, foundClubs } from "./clubs.ts";
import { actInSearch, QUEUES } from "./searches.ts";

const PEOPLE = 5;
const STORMS = 6;
const LONGEST_STORM = 40;
/** Longer than the longest wait between retries. */
const QUIET = 2 * HOUR;
/** Long enough to miss a live table, to be reminded, and to lose a seat to a stand-in. */
const ABSENCES = [20 * SECOND, 20 * SECOND, 4 * MINUTE, 20 * HOUR, 3 * DAY];

/** Five people play in two clubs and look for open tables, with a check after each storm. */
export class OrganisedRound {
  clubs = [];
  /** One for each table that was ever ordered, taken from the calls and not from any organiser's word. */
  tables = [];
  people = new People(this, PEOPLE);
  platform = new Platform(this);
  #unchecked = [];

  constructor({ weather, random, services, tally }) {
    const network = new Network(weather, random);
    Object.assign(this, { weather, random, services, tally, network });
    weather.onCall = (method, [order]) =>
      method === "open" && order.organiser && this.#noteOrder(order);
  }

  get organisers() {
    return [
      ...this.clubs.map(({ id }) => ({ namespace: env.CLUB, id })),
      ...QUEUES.map(({ id }) => ({ namespace: env.QUEUE, id })),
    ];
  }

  async play() {
    await this.people.replenish();
    await foundClubs(this);
    for (let storms = 0; storms < STORMS; storms++) {
      await this.#storm();
      await this.platform.untilQuietFor(QUIET);
      await this.#check();
      await this.people.replenish();
    }
    // Every search has had its bots by now, so that the queues must be empty.
    await this.platform.pass(3 * DAY);
    await this.platform.untilQuietFor(QUIET);
    await this.#check();
    await checkQueues(this);
    for (const { id } of this.tables) await this.network.hangUp(id);
  }

  #noteOrder(order) {
    const known = this.tables.find(({ id }) => id === order.id);
    if (known) return void known.orders.push(order);
    const seated = order.seats.map((one) => this.people.everyone.find(({ id }) => id === one.id));
    const game = findGame(order.game);
    const table = { id: order.id, game, orders: [order], seated, status: "open" };
    this.tables.push({
      ...table,
      organiser: order.organiser.id,
      resigned: new Set(),
      placesOf: () => [],
    });
    this.#unchecked.push(this.tables.at(-1));
  }

  async #storm() {
    const { weather, random, platform, network, people } = this;
    weather.stormy = true;
    for (let steps = 10 + random.below(LONGEST_STORM); steps > 0; steps--) {
      vi.setSystemTime(Date.now() + 1);
      await platform.evictSome();
      if (random.below(2) === 0) await actInClub(this, pick(this.clubs, random));
      if (random.below(4) === 0) await actInSearch(this);
      const live = this.tables.filter(({ status }) => status === "open" || status === "playing");
      if (live.length > 0) await this.#actAt(pick(live, random));
      await network.deliverOne();
      if (random.below(2) === 0) await platform.pass(random.below(5 * SECOND));
      if (random.below(30) === 0) await people.rename();
      await people.perhapsDepart();
      for (const table of this.#unchecked.splice(0)) await checkSeatedOnce(this, table);
    }
    await platform.pass(pick(ABSENCES, random));
    weather.stormy = false;
  }

  /** Most games end by resignation, since it is their beginnings and ends that are on trial. */
  async #actAt(table) {
    const { random, people, tally } = this;
    const disk = await stored(table.id);
    // A table whose order has yet to arrive is not closed.
    if (!disk.table) return;
    table.status = disk.status;
    const here = disk.table.seats.flatMap(({ profile }) => people.withId(profile?.id) ?? []);
    const all = async (action, body) => {
      for (const person of here) await insist(() => person.act(table.id, action, body));
    };
    if (disk.status === "open") return all("ready", { ready: true });
    if (disk.status !== "playing" || here.length === 0) return;
    if (random.below(3) > 0) return actInGame(this, table, disk);
    if (random.below(tally.lacks("checked: club games called off") ? 3 : 10) > 0)
      return all("resign");
    await insist(() => here[0].act(table.id, "propose", { kind: "call-off" }));
    await all("answer", { agree: true });
  }

  async #check() {
    for (const table of this.#unchecked.splice(0)) await checkSeatedOnce(this, table);
    await checkTables(this);
    for (const club of this.clubs) await checkClub(this, club);
    expect(this.weather.surprises).toEqual([]);
  }
}
