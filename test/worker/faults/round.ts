import { expect, vi } from "vitest";
import { GAMES } from "../../../shared/games/index.ts";
import { pick, shuffled } from "../../../shared/random.ts";
import { sightOf } from "../../../shared/self-play.ts";
import { DAY, HOUR, SECOND } from "../support/clock.ts";
import { newPeople } from "../support/tables.ts";
import { checkRound } from "./checks.ts";
import { Network } from "./network.ts";
import { Platform, stored } from "./objects.ts";

const LONGEST_STORM = 40;
const MOST_STORMS = 400;
/** Longer than the longest wait between retries. */
const QUIET = 2 * HOUR;

/** Long enough to miss a turn, and to lose a seat to a stand-in. */
const ABSENCES = [DAY, DAY, 4 * DAY];

/** Four people play one table of each game to its end, through storms with a check after each. */
export class Round {
  people = [];
  tables = [];
  platform = new Platform(this);

  constructor({ weather, random, push, tally }) {
    Object.assign(this, { weather, random, push, tally, network: new Network(weather, random) });
  }

  async play() {
    this.people = await newPeople(4);
    for (const person of this.people) {
      await person.put("/api/me/sleep", { zone: "UTC", sleep: null });
      person.device = await this.push.subscribe(person);
    }
    for (const game of GAMES) await this.#open(game);
    for (let storms = 0; this.tables.some(({ over }) => !over) || !this.network.isIdle; storms++) {
      expect(storms, "A game is stuck: it does not end").toBeLessThan(MOST_STORMS);
      this.weather.stormy = true;
      for (let steps = 1 + this.random.below(LONGEST_STORM); steps > 0; steps--) await this.#step();
      // The last news must meet faults too, since no later news will make up for it.
      await this.platform.pass(
        this.random.below(8) === 0 ? pick(ABSENCES, this.random) : 20 * SECOND,
      );
      this.weather.stormy = false;
      await this.platform.untilQuietFor(QUIET);
      await checkRound(this);
    }
    for (const { id } of this.tables) await this.#count(id);
  }

  async #open(game) {
    const { random } = this;
    const seats = pick(
      game.seatCounts.filter((count) => count > 2 && count <= 6),
      random,
    );
    const seated = shuffled(this.people, random).slice(0, Math.min(seats - 1, 2 + random.below(3)));
    const { options } = pick(game.presets, random);
    const secondsPerMove = random.below(4) ? DAY / SECOND : null;
    const request = { game: game.id, seats, options, secondsPerMove };
    const { id } = (await seated[0].post("/api/games", request)).json;
    for (const guest of seated.slice(1)) await guest.act(id, "join");
    expect((await seated[0].act(id, "fill", { level: "medium" })).json.status).toBe("playing");
    this.tables.push({ id, game, seated, over: false, lines: [], backAt: [] });
  }

  async #step() {
    const { random, network, platform } = this;
    vi.setSystemTime(Date.now() + 1);
    await platform.evictSome();
    const live = this.tables.filter(({ over }) => !over);
    if (live.length > 0) await this.#think(pick(live, random));
    await network.deliverOne();
    if (random.below(3) === 0) await platform.pass(random.below(5 * SECOND));
    if (random.below(30) === 0) await network.hangUp(pick(this.tables, random).id);
    if (random.below(40) === 0) await this.#rename(pick(this.people, random));
  }

  /** The people at a table choose moves and plans as a bot would. */
  async #think(watched) {
    const { random, network } = this;
    const { id, game, seated } = watched;
    const { table, log } = await stored(id);
    watched.over = table.play.turns.length === 0;
    for (const [seat, person] of watched.over ? [] : seated.entries()) {
      if (table.seats[seat].presence === "absent") {
        await insist(() => person.act(id, "return"));
        watched.backAt[seat] = Date.now();
        continue;
      }
      if (network.isAwaitingAnswer(person, id)) continue;
      const sight = sightOf(game, table.play.state, seat, log);
      if (random.below(25) === 0) {
        await person.act(id, "plan", { plan: game.plans.suggest(sight, random) });
      } else if (table.play.turns.some((turn) => turn.seat === seat)) {
        const move = game.print(game.bot("medium", sight, random));
        network.send(person, id, seat, { move, seen: log.length });
      }
    }
  }

  async #rename(person) {
    person.name = `${person.name.slice(0, 3)} ${this.random.below(1000)}`;
    await insist(() => person.put("/api/me/name", { name: person.name }));
  }

  async #count(id) {
    await this.network.hangUp(id);
    const { log } = await stored(id);
    this.tally.games++;
    this.tally.moves += log.length;
    for (const move of log) this.tally[`moves by ${move.id ? "person" : (move.by ?? "bot")}`]++;
  }
}

async function insist(request) {
  while ((await request()).status >= 500);
}
