import { expect, test } from "vitest";
import type { GameSummary, Home } from "../../shared/protocol/snapshot.ts";
import {
  GROUP_TITLES,
  groupOf,
  standing,
  headline,
  withUnsent,
} from "../../web/features/home/standing.ts";
import { currentHome } from "../../web/client/saved.ts";

const GAME: Omit<GameSummary, "awaited"> = {
  id: "one",
  game: "fish-eat-fish",
  status: "playing",
  yourMove: false,
  deadline: null,
  others: ["Ben"],
  freeSeats: 0,
  presence: "here",
  shelved: false,
  outcome: null,
  updatedAt: 0,
};

test.each([
  ["playing", "move", "Your move", "Your move", "one game needs you"],
  ["open", "start", "Ready to start", "Everyone is here", "one game needs you"],
  ["open", "join", "Invitations", "A rematch", "A seat is waiting"],
  ["playing", "return", "Your seat is kept", "A bot stands in for you", "A seat is waiting"],
  ["open", null, "Waiting", "Waiting for the host", "Nobody is waiting"],
] as const)(
  "a game that is %s and awaits %s is listed under %s",
  (status, awaited, group, words, news) => {
    const game = { ...GAME, status, awaited };
    expect([GROUP_TITLES[groupOf(game)](), standing(game, false)]).toEqual([group, words]);
    expect(headline([game])).toContain(news);
  },
);

test("a move in the outbox is no longer awaited", () => {
  const games = withUnsent([{ ...GAME, yourMove: true, awaited: "move" }], [GAME.id]);
  expect([groupOf(games[0]), headline(games)]).toEqual(["waiting", "Your move is on its way."]);
});

test.each([
  [{ yourMove: true }, "move"],
  [{ status: "open", presence: "invited" }, "join"],
  [{ presence: "absent" }, "return"],
  [{ status: "over", presence: "absent" }, null],
  [{ status: "open", awaited: "start" }, "start"],
] as const)("a game kept on the device as %o awaits %s", (kept, awaited) => {
  const home = currentHome({ ...({} as Home), games: [{ ...GAME, ...kept }] });
  expect(home).toMatchObject({ moreFinished: false, games: [{ awaited }] });
});
