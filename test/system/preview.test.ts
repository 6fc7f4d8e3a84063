import { expect, test } from "vitest";
import { useSite } from "../support/site.ts";

const { server, signUp } = useSite();

test("an invitation's preview names the host, as text, the game and the free seats", async () => {
  const host = await signUp('"><img src=x>$&');
  const { id } = await host.create({ game: "literature", seats: 6 });
  const page = await (await fetch(`${server.url}/g/${id}`)).text();
  expect(page).toContain('content="&#34;&#62;&#60;img src=x&#62;$&#38; invites you to Fish"');
  expect(page).toContain("5 of 6 seats are free.");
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
