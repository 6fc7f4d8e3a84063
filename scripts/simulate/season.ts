import * as v from "valibot";
import { join } from "../../shared/club/members.ts";
import { tallyOf } from "../../shared/club/standings.ts";
import type { ClubDraft } from "../../shared/club/state.ts";
import { COMMON_LEVELS, teamOf, type Game } from "../../shared/game.ts";
import { NewClubSchema } from "../../shared/protocol/club.ts";
import { seededRandom, shuffled } from "../../shared/random.ts";
import { peopleAt, seatOf, turnOf } from "../../shared/table/state.ts";
import { DAY, SECOND } from "../../shared/time.ts";
import { mean } from "../statistics.ts";
import { isPlaying, lookIn, looksOn, REST } from "./habits.ts";
import { VirtualClub } from "./virtual-club.ts";
import { virtualProfile, type VirtualTable } from "./virtual-table.ts";

export const MEMBERS = 14;
export const VANISHING = Math.round(MEMBERS / 5);
const VANISHING_DAYS = 28;
const LOOKS_A_DAY = 8;

interface SeasonScenario {
  /** One with two teams. */
  readonly game: Game;
  readonly days: number;
  readonly teams: "balanced" | "random";
  /** Members begin with ratings that fit their strength, as if from earlier seasons. */
  readonly rated?: boolean;
}

export interface PlayedGame {
  /** Between the teams' scores. */
  readonly margin: number;
  /** Between the teams' mean strengths in bot levels, which the club is never told. */
  readonly strengthGap: number;
}

export interface SeasonOutcome {
  /** By each member who stayed. */
  readonly played: readonly number[];
  readonly games: readonly PlayedGame[];
  /** The times that someone looked in, and found no game going. */
  readonly idleLooks: number;
  /** The longest wait for the next result, counting the season's start and end. */
  readonly longestDays: number;
}

/** Plays a season of a club whose members are always in. Those who vanish do so in its first weeks. */
export function playSeason(
  { game, days, teams, rated }: SeasonScenario,
  seed: number,
): SeasonOutcome {
  // Habits have a generator of their own, so that both kinds of team are drawn from the same people.
  const [habits, random] = [seededRandom(2 * seed), seededRandom(2 * seed + 1)];
  const people = Array.from({ length: MEMBERS }, (_, person) => person);
  const vanishing = shuffled(people, habits).slice(0, VANISHING);
  const goneAt = people.map((person) =>
    vanishing.includes(person) ? habits.fraction() * VANISHING_DAYS * DAY : Infinity,
  );
  const request = { name: "Club", game: game.id, seats: game.usualSeats };
  const terms = v.parse(NewClubSchema, { ...request, secondsPerMove: (3 * DAY) / SECOND });
  const virtual = new VirtualClub(terms, random, 0, teams === "random" ? forgetForm : undefined);
  for (const person of shuffled(people, habits))
    virtual.run((draft) => {
      const { league, nextMember } = draft.club;
      if (rated)
        league.ratings[nextMember] = { mu: 20 + 5 * strengthOf(person), sigma: 3, games: 50 };
      return join(draft, virtualProfile(person, REST), { wants: "always" });
    });

  let idleLooks = 0;
  for (let day = 0; day < days; day++) {
    for (const { person, at } of looksOn(day, MEMBERS, habits, LOOKS_A_DAY)) {
      virtual.advanceTo(at);
      const { running } = virtual;
      if (running.length === 0) idleLooks++;
      const own = running.find(({ table }) => turnOf(table, seatOf(table, String(person))));
      if (!own || at >= goneAt[person]) continue;
      lookIn(own, String(person), random, COMMON_LEVELS[strengthOf(person)]);
      virtual.hear(own);
    }
  }

  const { members, league } = virtual.club;
  const stayed = members.filter(({ profile }) => !vanishing.includes(Number(profile.id)));
  const finished = virtual.tables.filter((one) => !isPlaying(one));
  const ends = [...finished.map(({ table }) => table.changedAt), days * DAY];
  const waits = ends.toSorted((a, b) => a - b).map((end, n, all) => end - (all[n - 1] ?? 0));
  return {
    played: stayed.map(({ n }) => tallyOf(league.season, n).played),
    games: finished.map(summaryOf),
    idleLooks,
    longestDays: Math.max(...waits) / DAY,
  };
}

/** The level of the bot whose moves someone makes, from 0 for the easiest. */
function strengthOf(person: number): number {
  return person % COMMON_LEVELS.length;
}

/** With no ratings or past partners to go by, the seating draws teams at random. */
function forgetForm({ club }: ClubDraft): void {
  club.league = { ...club.league, ratings: {} };
  for (const member of club.members) member.recent = [];
}

function summaryOf({ game, table }: VirtualTable): PlayedGame {
  const scores = table.play ? game.scores(table.play.state) : [];
  const [one, other] = [0, 1].map((team) =>
    mean(
      peopleAt(table)
        .filter(({ seat }) => teamOf(game, seat) === team)
        .map(({ person }) => strengthOf(Number(person.profile.id))),
    ),
  );
  return { margin: Math.abs(scores[0] - scores[1]), strengthGap: Math.abs(one - other) };
}
