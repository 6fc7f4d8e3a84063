import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, inject, test } from "vitest";
import { GAMES } from "../../shared/games/index.ts";
import { leadAgainstBots } from "../support/play.ts";
import { useSite } from "../support/site.ts";

const { server, signUp } = useSite({ BOT_PACE: "0" });

/** What the host sees once the bots have played up to a person's turn. */
async function dealOf(game: string, seats: number, seed: number | null, entropy: string) {
  await server.seed(seed);
  const [host, guest] = [await signUp("Ana"), await signUp("Ben")];
  const { id } = await host.create({ game, seats });
  await host.call("POST", `/api/games/${id}/entropy`, { entropy });
  for (let seat = 2; seat < seats; seat++) await host.addBot(id);
  await guest.call("POST", `/api/games/${id}/join`, { entropy });
  await expect
    .poll(async () => {
      const { waitingOn, seats: taken } = await host.look(id);
      return waitingOn.every((seat) => taken[seat].kind === "person");
    })
    .toBe(true);
  const { view, log, proof } = await host.look(id);
  return { view, events: log.map(({ event }) => event), proof };
}

test.each(GAMES)(
  "a seed repeats a deal of $id and its bots' moves, whatever the entropy",
  async (game) => {
    const deal = (seed: number, entropy: string) =>
      dealOf(game.id, game.seatCounts.at(-1), seed, entropy);
    const first = await deal(3, "aa");
    expect((await deal(4, "aa")).proof).not.toEqual(first.proof);
    expect(await deal(3, "bb")).toEqual(first);
  },
);

test.each(GAMES)("a test can work out the seed that lets it lead in $id", async (game) => {
  const player = await signUp("Ana");
  const id = await leadAgainstBots(player, { game: game.id, seats: game.seatCounts.at(-1) });
  expect(await player.look(id)).toMatchObject({ moveCount: 0, waitingOn: [0] });
});

test("without a seed, entropy goes into the deal", async () => {
  expect((await dealOf(GAMES[0].id, GAMES[0].usualSeats, null, "aa")).proof.entropy).toContain(
    "aa",
  );
});

test("the bundle that is deployed has no way to be seeded", () => {
  const bundle = readFileSync(join(inject("buildDir"), "worker/index.js"), "utf8");
  expect(bundle).toContain("getRandomValues");
  expect(bundle.match(/test-seed|nextSeed|crypto\.getRandomValues\s*=[^=]/g)).toBeNull();
});
