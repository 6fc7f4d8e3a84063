import { expect, test } from "vitest";
import { seatedTable } from "../../../scripts/simulate/virtual-table.ts";
import type { Game } from "../../../shared/game.ts";
import { cardName as contestCard } from "../../../shared/games/fish-eat-fish/words.ts";
import { fishEatFish } from "../../../shared/games/fish-eat-fish/index.ts";
import type { FishEatFish } from "../../../shared/games/fish-eat-fish/types.ts";
import { cardsIn, cardsOf, type HalfSuit } from "../../../shared/games/literature/cards.ts";
import { literature } from "../../../shared/games/literature/index.ts";
import type { Literature } from "../../../shared/games/literature/types.ts";
import { cardName, halfSuitName } from "../../../shared/games/literature/words.ts";
import type { Snapshot } from "../../../shared/protocol/snapshot.ts";
import { pick, seededRandom } from "../../../shared/random.ts";
import { logOf, type LoggedMove } from "../../../shared/table/draft.ts";
import { worded } from "../../../shared/table/notifications/words.ts";
import { takeOver } from "../../../shared/table/people/take-over.ts";
import { NO_TALK } from "../../../shared/table/people/talk.ts";
import { makeMove } from "../../../shared/table/play/moves.ts";
import { personIn } from "../../../shared/table/state.ts";
import { NO_REST } from "../../../shared/table/time/rest.ts";
import { snapshotOf } from "../../../shared/table/views/snapshot.ts";
import { stagedTable } from "./staged-table.ts";

const SEEDS = [1, 2, 3, 4, 5, 6];

interface Absence<S> {
  /** What seat 0 saw as it left, and after each move since. */
  readonly seen: readonly S[];
  readonly text: string;
  readonly moves: readonly LoggedMove[];
  /** The catch-up that seat 0 would get from this log instead. */
  readonly textFrom: (moves: readonly LoggedMove[]) => string;
}

function textOf({ catchUp }: Snapshot): string {
  return [...(catchUp?.changes ?? []), catchUp?.latest].filter(Boolean).join(" ");
}

/** Plays a game in which seat 0 moves by hand, plan or bot, and gives its catch-up after each move. */
function* absences<S>(game: Game, seats: number, options: object, seed: number) {
  const random = seededRandom(seed);
  const request = { game: game.id, seats, options: { ...options }, autoStart: true };
  const at = seatedTable(game, request, NO_REST, random, 0);
  const see = (moves: readonly LoggedMove[] = at.moves) =>
    snapshotOf(at.table, game, logOf(moves), "0", 0, 0);
  let seen = [see()];
  while (at.table.play?.turns.length && at.moves.length < 200) {
    const { seat } = pick(at.table.play.turns, random);
    const move = game.bot("easy", at.sight(seat), random)!;
    const by = pick([null, "plan", "plan", "timeout"] as const, random);
    const inPerson = seat === 0 && by === null;
    // A claim in person may be out of turn, and has its own test.
    const maker = inPerson && game.print(move).startsWith("claim") ? "plan" : by;
    at.run((draft) => makeMove(draft, draft.table.play!, { seat, move, id: null, by: maker }));
    const now = see();
    if (seat === 0 && maker === null) seen = [now];
    else seen = [...seen, now];
    if (seen.length === 1) continue;
    const textFrom = (moves: readonly LoggedMove[]) => textOf(see(moves));
    yield { seen, text: textOf(now), moves: at.moves, textFrom } as Absence<S>;
  }
}

function steps<S>(seen: readonly S[]): [S, S][] {
  return seen.slice(1).map((after, index) => [seen[index], after]);
}

test.each(["full", "recent"])(
  "in Fish with %s history, it names each card and half-suit that moved, and no secret",
  (history) => {
    let named = 0;
    for (const seed of SEEDS) {
      const options = { history, misplaced: seed % 2 ? "void" : "opponents" };
      for (const absence of absences<Snapshot<Literature>>(literature, 4, options, seed)) {
        const { seen, text, moves } = absence;
        const now = seen.at(-1)!;
        for (const [{ view: before }, { view: after }] of steps(seen)) {
          const moved = cardsIn("no-8s").filter(
            (card) => before!.hand.includes(card) !== after!.hand.includes(card),
          );
          for (const card of moved) expect(text).toContain(cardName(card));
          for (const half of before!.open.filter((one) => !after!.open.includes(one))) {
            const scorer = ["Your team won", "Team Coral won"][after!.won[half as HalfSuit] ?? 2];
            expect(text).toMatch(
              new RegExp(`${scorer ?? "Nobody scored"} the [^.]*${halfSuitName(half)}`),
            );
          }
          named += moved.length;
        }

        const open = now.log.flatMap(({ event }) =>
          event.kind === "claim" ? cardsOf("no-8s", event.half) : "card" in event ? event.card : [],
        );
        const secret = cardsIn("no-8s").filter((card) => !open.includes(card));
        expect(secret.filter((card) => text.includes(cardName(card)))).toEqual([]);
        const remembered = new Set(now.log.map(({ n }) => n));
        const disguised = moves.map((move) => ({
          ...withoutSecrets(move),
          ...(!remembered.has(move.n) && { event: { kind: "ask", of: 0, card: "XR", hit: true } }),
        }));
        expect(absence.textFrom(disguised)).toBe(text);
      }
    }
    expect(named).toBeGreaterThan(200);
  },
);

test.each([2, 3])(
  "in Fish Eat Fish for %i, it names each card, stack and score that changed, and no secret",
  (seats) => {
    let cardsSpent = 0;
    for (const seed of SEEDS) {
      for (const absence of absences<Snapshot<FishEatFish>>(fishEatFish, seats, {}, seed)) {
        const { seen, text, moves } = absence;
        for (const [{ view: before }, { view: after }] of steps(seen)) {
          const count = (hand: readonly string[], card: string) =>
            hand.filter((one) => one === card).length;
          for (const card of new Set(before!.hand)) {
            if (count(after!.hand, card) === count(before!.hand, card)) continue;
            expect(text).toContain(`played ${contestCard(card)} against`);
            cardsSpent++;
          }
          const own = ({ stacks }: NonNullable<typeof before>) =>
            Object.entries(stacks).flatMap(([at, stack]) =>
              stack?.seat === 0 ? [`${at} ${stack.size}`] : [],
            );
          const [was, is] = [own(before!), own(after!)];
          // A stack that moves is named by where it ends up, and one that goes by where it was.
          const come = is.filter((stack) => !was.includes(stack));
          const changed = come.length > 0 ? come : was.filter((stack) => !is.includes(stack));
          if (after!.hand.length === 0 && was.length > 0) expect(text).toContain("no cards left");
          else for (const stack of changed) expect(text).toContain(stack.split(" ")[0]);
        }
        const [left, now] = [seen[0], seen.at(-1)!];
        for (const [seat, score] of now.scores.entries()) {
          const gain = score - left.scores[seat];
          const entry = `${seat === 0 ? "you" : `Seat ${seat}`} ${score} (${gain > 0 ? "+" : ""}${gain})`;
          if (gain !== 0 && now.catchUp?.from === left.moveCount) expect(text).toContain(entry);
        }
        expect(absence.textFrom(moves.map(withoutSecrets))).toBe(text);
      }
    }
    expect(cardsSpent).toBeGreaterThan(20);
  },
);

/** A move's notation may be a face-down card, and nobody may learn of another's plan. */
function withoutSecrets(move: LoggedMove): LoggedMove {
  return { ...move, move: "?", by: move.seat !== 0 && move.by === "plan" ? null : move.by };
}

/** Seat 0 misses and leaves a plan. Seat 1 takes a card of theirs and misses, and the plan plays. */
function afterAPlannedTurn() {
  const table = stagedTable();
  table.move(0, "ask 1 5S");
  const asks = [
    { of: 3, card: "7S" },
    { of: 3, card: "5H" },
  ];
  table.plan(0, { asks });
  table.move(1, "ask 0 2S");
  table.move(1, "ask 0 5H");
  const catchUp = (shown = 0) =>
    snapshotOf(table.at.table, literature, logOf(table.at.moves), "0", 0, shown).catchUp;
  return { ...table, catchUp };
}

test("it tells what was taken and what the plan did, from where the device left off", () => {
  const { catchUp } = afterAPlannedTurn();
  const byPlan = "Your plan won the 7♠ from Seat 3, then missed.";
  expect(catchUp()).toEqual({
    from: 1,
    to: 5,
    changes: ["Seat 1 took your 2♠.", byPlan],
    latest: null,
    firstLook: false,
  });
  expect(catchUp(2)?.changes).toEqual([byPlan]);
  expect(catchUp(5)).toBeNull();
});

test("saving a plan catches a player up, and a claim out of turn does not", () => {
  const { catchUp, move, plan } = afterAPlannedTurn();
  move(0, "claim low-H 0 0 0 0 0 0");
  expect(catchUp()?.changes[0]).toBe("Seat 1 took your 2♠.");
  plan(0, null);
  expect(catchUp()).toBeNull();
});

test("whoever takes a seat over cannot tell when its last owner planned", () => {
  const [planned, unplanned] = [true, false].map((plans) => {
    const { at, move, plan } = stagedTable();
    move(0, "ask 1 4S");
    if (plans) plan(1, null);
    move(0, "ask 1 3H");
    at.run((draft) => {
      const person = personIn(draft.table, 1)!;
      Object.assign(person, { presence: "absent", offer: "key" });
      return takeOver(draft, { ...person.profile, id: "newcomer" }, "key");
    });
    return snapshotOf(at.table, literature, logOf(at.moves), "newcomer", 0, 0).catchUp;
  });
  expect(planned).toEqual(unplanned);
});

test("the turn's notification leads with the same changes", () => {
  const { at, move } = afterAPlannedTurn();
  move(3, "ask 0 3H");
  const around = { game: literature, log: logOf(at.moves), readTalk: () => NO_TALK, now: 0 };
  const [{ body }] = worded(at.table, around, "0", [{ kind: "turn", turn: 6, rev: 1 }]);
  expect(body).toBe(
    "Seat 1 took your 2♠. Your plan won the 7♠ from Seat 3, then missed. Seat 3 asked you for the 3♥ and missed. Your turn.",
  );
});

test("it names an attack on the player that is still to be settled", () => {
  const [{ options }] = fishEatFish.presets;
  let attacks = 0;
  for (const seed of SEEDS) {
    for (const { seen, moves, text } of absences<Snapshot>(fishEatFish, 2, options, seed)) {
      const { event, seat, n } = moves.findLast((move) => move.event.kind !== "commit");
      if (event.kind !== "attack" || seat !== 1 || n < seen[0].moveCount) continue;
      attacks++;
      expect(text).toContain(`Seat 1 attacked your stack on ${event.to}.`);
    }
  }
  expect(attacks).toBeGreaterThan(0);
});
