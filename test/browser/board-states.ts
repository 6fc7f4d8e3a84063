import type { Page } from "playwright-core";
import { halfSuitOf, halfSuitsIn } from "../../shared/games/literature/cards.ts";
import { rulebook } from "../../shared/games/literature/rulebook.ts";
import { halfSuitName } from "../../shared/games/literature/words.ts";
import { Client } from "../support/api.ts";
import { startGame } from "../support/play.ts";
import { cards, circles, confirmButton } from "./fish-eat-fish-steps.ts";
import { button, claimSheet, fillClaim, gaps, seats } from "./literature-steps.ts";

/** Long, right-to-left, Chinese, Devanagari, and one wide word that cannot break. */
const NAMES = [
  "Maximiliana Wolkenstein",
  "عبد الرحمن بن خلدون",
  "欧阳修远山长水阔知何处",
  "WWWWWWWWWWWWWWWWWWWW",
  "שרה בת־אברהם",
  "Jo",
  "अनन्या श्रीवास्तव",
  "Zoë O'Neil-Ångström",
];

/** Leads a page through a board's states, and calls `visit` in each. */
export type Tour = (page: Page, origin: string, visit: Visit) => Promise<void>;
type Visit = (state: string) => Promise<void>;

const signUp = (origin: string, count: number) =>
  Promise.all(NAMES.slice(0, count).map((name) => Client.signUp(origin, name)));

/** Opens a game as this player, or as a spectator. */
export async function sitAs(page: Page, player: Client | null, id: string) {
  await page.context().clearCookies();
  if (player?.token)
    await page
      .context()
      .addCookies([{ name: "longline", value: player.token, url: player.origin }]);
  await page.goto(`/g/${id}`);
}

async function visitPlanner(page: Page, visit: Visit) {
  await button(page, "Plan").click();
  await page.getByRole("dialog").getByRole("button", { name: /^Save/ }).waitFor();
  await visit("planner");
  await page.keyboard.press("Escape");
}

export const tourFishEatFish: Tour = async (page, origin, visit) => {
  const players = await signUp(origin, 5);
  const id = await startGame(players);
  const mover = async () => players[(await players[0].look(id)).waitingOn[0]];
  /** Plays the first legal move that matches, if there is one. */
  async function play(pattern: RegExp) {
    const player = await mover();
    const move = (await player.look(id)).legal.find((each) => pattern.test(each));
    if (move) await player.move(id, move);
    return move !== undefined;
  }

  // Whoever places the first fish places the sixth too, and makes the first move.
  const you = await mover();
  for (let fish = 0; fish < 5; fish++) await play(/^place/);
  await sitAs(page, you, id);
  await circles(page, /place here/)
    .last()
    .click();
  await visit("placing");

  while (await play(/^place/));
  await circles(page, /can move/)
    .first()
    .click();
  await visit("moving");
  await visitPlanner(page, visit);

  // The first fish lies on a crossing beside the second, which is a rival's.
  const attack = (await you.look(id)).legal.filter((move) => move.includes("x"))[0];
  await you.move(id, attack);
  await cards(page).nth(3).click();
  await visit("contest");
  await confirmButton(page).click();
  await page.getByText(/Only you can see it/).waitFor();
  await play(/^card/);
  await page.getByRole("region", { name: "Last contest" }).waitFor();
  await visit("reveal");

  const duel = players.slice(0, 2);
  const quiet = await startGame(duel);
  const idle = async (pattern: RegExp) => {
    const { waitingOn, status } = await duel[0].look(quiet);
    if (status === "over") return null;
    const move = (await duel[waitingOn[0]].look(quiet)).legal.find((each) => pattern.test(each));
    return move ? duel[waitingOn[0]].move(quiet, move) : null;
  };
  // An opening bite leaves a free circle, into which stacks can slide to and fro.
  while (await idle(/^place/));
  let left = Infinity;
  while (left > 3) {
    const game = (await idle(/-/)) ?? (await idle(/[2-4]x.[3-5]/)) ?? (await idle(/./));
    left = Number(game?.log.at(-1)?.event.left ?? Infinity);
    if (!game) throw new Error("The game ended before the slides were counted down.");
  }
  await sitAs(page, null, quiet);
  await page.locator(".countdown").waitFor();
  await visit("countdown, watched");
  while (await idle(/-/));
  await page.getByRole("region", { name: "Result" }).waitFor();
  await visit("over");
  await page.getByRole("button", { name: "Board", exact: true }).click();
  await page.getByRole("button", { name: "Result", exact: true }).waitFor();
  await visit("final position");
};

/** A table of eight whose first player can claim their whole hand away and then pass. */
async function dealForPassing(players: Client[]) {
  for (;;) {
    const id = await startGame(players, {
      game: "literature",
      options: { wrongClaimLosesTurn: false },
    });
    const looks = await Promise.all(players.map((player) => player.look(id)));
    const [seat] = looks[0].waitingOn;
    const halves = looks.map(({ view }) =>
      (view?.hand ?? []).map((card) => halfSuitOf("no-8s", card)),
    );
    const left = (team: number) =>
      halves.filter((held, of) => of % 2 === team && held.some((h) => !halves[seat].includes(h)))
        .length;
    // With one teammate left to pass to, the table would make the pass itself.
    if (left(seat % 2) > 1 && left(1 - (seat % 2)) > 0)
      return { id, seat, held: [...new Set(halves[seat])] };
  }
}

export const tourFish: Tour = async (page, origin, visit) => {
  const players = await signUp(origin, 8);
  const { id, seat, held } = await dealForPassing(players);
  const you = players[seat];
  const claim = (half: (typeof held)[number]) =>
    you.move(id, rulebook.print({ kind: "claim", half, holders: Array(6).fill(seat) }));

  await sitAs(page, you, id);
  await gaps(page).first().click();
  await seats(page, /can be picked/)
    .first()
    .click();
  await visit("ask");

  await button(page, "Notebook").click();
  await page.locator("[role=grid][aria-busy=false]").waitFor();
  await visit("notebook");
  await button(page, "Close").click();

  await button(page, "Claim").click();
  await fillClaim(page, halfSuitName(held[0]));
  await visit("claim sheet");
  await claimSheet(page).getByRole("button", { name: "Close" }).click();
  await visitPlanner(page, visit);

  for (const half of held) await claim(half);
  await page.getByText(/^Your move: pass/).waitFor();
  await seats(page, /can be picked/)
    .first()
    .click();
  await visit("pass");

  await sitAs(page, null, id);
  await seats(page, /Show the claims/).waitFor();
  await visit("watched");
  for (const half of halfSuitsIn("no-8s")) if (!held.includes(half)) await claim(half);
  await page.getByRole("region", { name: "Result" }).waitFor();
  await visit("over");
  await page.getByRole("button", { name: "Board", exact: true }).click();
  await seats(page, /Show the claims/).click();
  await visit("claims so far");
};
