import { expect, test } from "vitest";
import { GAMES } from "../../shared/games/index.ts";
import { foundClub, tellClub } from "../support/club.ts";
import { startGame } from "../support/play.ts";
import { useSite } from "../support/site.ts";

const { server, signUp } = useSite();

test.each(GAMES)("a preview names the host, as text, $title and the free seats", async (game) => {
  const host = await signUp('"><img src=x>$&');
  const seats = game.seatCounts.at(-1);
  const { id } = await host.create({ game: game.id, seats });
  const page = await (await fetch(`${server.url}/g/${id}`)).text();
  expect(page).toContain(
    `content="&#34;&#62;&#60;img src=x&#62;$&#38; invites you to ${game.title}"`,
  );
  expect(page).toContain(`${seats - 1} of ${seats} seats are free.`);
  expect(page).not.toContain("<img");
});

test("a game's page has the headers of every other, whether or not the game exists", async () => {
  const { id } = await (await signUp("Ana")).create();
  const [home, ...pages] = await Promise.all(
    ["/", `/g/${id}`, "/g/nothing"].map((path) => fetch(server.url + path)),
  );
  const policy = home.headers.get("Content-Security-Policy");
  expect(policy).toContain("default-src 'self'");
  for (const { status, headers } of pages)
    expect([status, headers.get("Content-Security-Policy")]).toEqual([200, policy]);
});

test("a finished game's preview gives the result, with the winner's name as text", async () => {
  const [winner, ben] = [await signUp('"><img src=x>'), await signUp("Ben")];
  const id = await startGame([winner, ben]);
  await ben.call("POST", `/api/games/${id}/resign`, {});
  const page = await (await fetch(`${server.url}/g/${id}`)).text();
  expect(page).toContain('content="Fish Eat Fish: &#34;&#62;&#60;img src=x&#62; wins."');
  expect(page).not.toContain("<img");
});

test("a club's preview names it, as text, but only to its current link", async () => {
  const ana = await signUp("Ana");
  const id = await foundClub([ana], { name: '"><img src=x>' });
  const pageAt = async (query: string) => (await fetch(`${server.url}/c/${id}${query}`)).text();
  expect(await pageAt("")).toContain('content="Join &#34;&#62;&#60;img src=x&#62;"');
  expect(await pageAt("")).not.toContain("<img");
  const { key } = await tellClub(ana, id, "link");
  expect(await pageAt("")).not.toContain("og:title");
  expect(await pageAt(`?key=${key}`)).toContain("A club for Fish.");
});
