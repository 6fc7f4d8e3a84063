import { expect, vi } from "vitest";
import { GAMES } from "../../../shared/games/index.ts";
import { pick } from "../../../shared/random.ts";
import { DAY, HOUR, SECOND } from "../support/clock.ts";
import { negotiate, wantsToNegotiate } from "./agreements.ts";
import { checkRound } from "./checks/index.ts";
import { actInLobby, askForRematch, openTable } from "./lobby.ts";
import { Network } from "./network.ts";
import { People } from "./people.ts";
import { Platform, stored } from "./platform.ts";
import { actInGame, chat } from "./play.ts";

const LONGEST_STORM = 40;
const MOST_STORMS = 400;
/** Longer than the longest wait between retries. */
const QUIET = 2 * HOUR;

/** Long enough to be reminded, to miss a turn, and to lose a seat to a stand-in. */
const UNTIL_REMINDED = 20 * HOUR;
const ABSENCES = [UNTIL_REMINDED, UNTIL_REMINDED, DAY, DAY, 4 * DAY];

/** Four people take a table of each game from lobby to rematch, with a check after each storm. */
export class Round {
  tables = [];
  people = new People(this);
  platform = new Platform(this);

  constructor({ weather, random, services, tally }) {
    const network = new Network(weather, random);
    Object.assign(this, { weather, random, services, tally, network });
  }

  /** Plays until every table is finished with, or the run has had `enough()`. */
  async play(enough) {
    await this.people.replenish();
    for (const game of GAMES) await openTable(this, game);
    for (let storms = 0; this.#isUnfinished() && !enough(); storms++) {
      expect(storms, "A game is stuck: it does not end").toBeLessThan(MOST_STORMS);
      await this.#storm();
      await this.platform.untilQuietFor(QUIET);
      await checkRound(this);
      await this.people.replenish();
      if (this.#wantsLateTable()) await openTable(this, pick(GAMES, this.random));
    }
    for (const { id } of this.tables) await this.network.hangUp(id);
  }

  /** Nobody can be invited to a round's first tables, since nobody has played together yet. */
  #wantsLateTable() {
    const { tables, tally, random } = this;
    const haveMet = tables.some(({ status, places }) => status !== "open" && places.length > 1);
    const isWanted = tally.lacks("lobby: invite") || random.below(10) === 0;
    return haveMet && tables.length === GAMES.length && isWanted;
  }

  #isUnfinished() {
    return !this.network.isIdle || this.tables.some((one) => !one.done || one.wantsRematch);
  }

  async #storm() {
    const { weather, random, tally } = this;
    weather.stormy = true;
    for (let steps = 1 + random.below(LONGEST_STORM); steps > 0; steps--) await this.#step();
    // A line is owed only until the next move, so it is most often checked when it comes last.
    const playing = this.tables.find(({ status }) => status === "playing");
    const wantsLine = playing && tally.lacks("checked: chat notifications");
    const absence = random.below(8) === 0 ? pick(ABSENCES, random) : 20 * SECOND;
    // The last news must meet faults too, since no later news will make up for it.
    await this.platform.pass(tally.lacks("checked: reminders") ? UNTIL_REMINDED : absence);
    if (wantsLine) await this.#chatAt(playing);
    weather.stormy = false;
  }

  async #step() {
    const { random, network, platform, people, tables } = this;
    vi.setSystemTime(Date.now() + 1);
    await platform.evictSome();
    const live = tables.filter(({ status }) => status === "open" || status === "playing");
    if (live.length > 0) await this.#actAt(pick(live, random));
    await network.deliverOne();
    if (random.below(3) === 0) await platform.pass(random.below(5 * SECOND));
    if (random.below(30) === 0) await network.hangUp(pick(tables, random).id);
    if (random.below(40) === 0) await people.rename();
    if (random.below(12) === 0) await this.#chatAt(pick(tables, random));
    const finished = tables.find(({ done, wantsRematch }) => done && wantsRematch);
    if (finished && random.below(5) === 0) await askForRematch(this, finished);
    await people.perhapsDepart();
  }

  async #actAt(ledger) {
    const disk = await stored(ledger.id);
    ledger.status = disk.status;
    if (disk.status === "open") await actInLobby(this, ledger, disk.table);
    if (disk.status === "playing")
      await (wantsToNegotiate(this) ? negotiate : actInGame)(this, ledger, disk);
  }

  async #chatAt(ledger) {
    const disk = await stored(ledger.id);
    if (disk.status !== "closed") await chat(this, ledger, disk);
  }
}
