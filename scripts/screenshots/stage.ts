import { randomUUID } from "node:crypto";
import * as v from "valibot";
import type { Game } from "../../shared/game.ts";
import { SignedInSchema } from "../../shared/protocol/account.ts";
import { SnapshotSchema } from "../../shared/protocol/snapshot.ts";
import { seededRandom } from "../../shared/random.ts";

const NAMES = ["Ana", "Ben", "Chi", "Dev", "Eli", "Fay"];
/** How far into a game its picture is taken, at the least. */
const MOVES = 36;

/** A game's page, and the token of the player whose move it is. */
export interface Staged {
  readonly address: string;
  readonly token: string;
}

/** Seats people at a table, and plays for them as a bot would until the middle of the game. */
export async function stage(origin: string, game: Game): Promise<Staged> {
  async function call<T>(
    schema: v.GenericSchema<unknown, T>,
    token: string,
    path: string,
    body?: object,
  ): Promise<T> {
    const reply = await fetch(`${origin}/api${path}`, {
      method: body ? "POST" : "GET",
      headers: { Authorization: `Bearer ${token}`, "Content-Type": "application/json" },
      body: JSON.stringify(body),
    });
    if (!reply.ok) throw new Error(`${path} gave ${reply.status}: ${await reply.text()}`);
    return v.parse(schema, await reply.json());
  }

  const seats = Math.max(
    ...game.seatCounts.filter((count) => count <= Math.max(4, game.usualSeats)),
  );
  const tokens: string[] = [];
  for (const person of NAMES.slice(0, seats)) {
    tokens.push((await call(SignedInSchema, "", "/me", { name: person })).token);
  }
  let table = await call(SnapshotSchema, tokens[0], "/games", { game: game.id, seats });
  const path = `/games/${table.id}`;
  for (const token of tokens.slice(1))
    table = await call(SnapshotSchema, token, `${path}/join`, {});

  const random = seededRandom(1);
  while (table.status === "playing") {
    const [seat] = table.waitingOn;
    const token = tokens[seat];
    const { view, log, legal, moveCount } = await call(SnapshotSchema, token, `${path}?since=0`);
    // Whoever moved last has missed nothing, and a picture should show what they missed.
    const arriving = log.at(-1)?.seat !== seat && table.waitingOn.length === 1;
    if (moveCount >= MOVES && arriving && view && view.hand.length >= 5)
      return { address: `${origin}/g/${table.id}`, token };
    const choice = view && game.bot("medium", { view, log, seat }, random);
    const move = choice ? game.print(choice) : legal[0];
    table = await call(SnapshotSchema, token, `${path}/moves`, {
      id: randomUUID(),
      seen: moveCount,
      move,
    });
  }
  throw new Error(`${game.title} ended before it made a good picture. Run this again.`);
}
