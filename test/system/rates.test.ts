import { expect, test } from "vitest";
import { Client } from "../support/api.ts";
import { startGame } from "../support/play.ts";
import { useSite } from "../support/site.ts";

const { server, signUp } = useSite({ RATE_LIMITS: "on" });

/** A count may start again once during the run, so the refusal comes within twice the limit. */
async function expectLimit(limit, send, used = 0) {
  for (let sent = 0; sent <= 2 * limit; sent++) {
    const response = await send();
    const text = await response.text();
    if (response.status !== 429) continue;
    expect(sent).toBeGreaterThanOrEqual(limit - used);
    expect([JSON.parse(text).error.code, response.headers.get("Retry-After")]).toEqual([
      "rate-limited",
      "60",
    ]);
    return;
  }
  expect.unreachable("Nothing was refused.");
}

test("one player's flood is refused, and the others play on", async () => {
  const players = [await signUp("Ana"), await signUp("Ben"), await signUp("Chi")];
  const id = await startGame(players.slice(0, 2));
  const [ana, ben, chi] = players;
  await expectLimit(60, () => chi.request("POST", "/api/games", { game: "literature", seats: 6 }));
  await expectLimit(20, () => chi.request("POST", "/api/me/pairing"));
  await expectLimit(30, () => ana.request("POST", `/api/games/${id}/chat`, { text: "hi" }));
  await expectLimit(600, () =>
    ana.request("POST", `/api/games/${id}/moves`, { id: "a", seen: 0, move: "?" }),
  );
  expect((await ben.request("POST", `/api/games/${id}/chat`, { text: "hi" })).status).toBe(200);
  expect((await ben.create()).status).toBe("open");
});

test("a class of thirty gets in from one address, and a flood of sign-ups or guesses does not", async () => {
  const stranger = new Client(server.url);
  await Promise.all(Array.from({ length: 30 }, (_, n) => signUp(`Pupil ${n}`)));
  // A refused name is counted too, and stores nothing.
  await expectLimit(120, () => stranger.request("POST", "/api/me", { name: "" }), 33);
  await expectLimit(90, () => stranger.request("POST", "/api/sign-in/code", { code: "AAAA" }));
});
