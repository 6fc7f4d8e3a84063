import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import * as v from "valibot";
import { expect, onTestFinished, test } from "vitest";
import { ROOT } from "../../scripts/paths.ts";
import { pythonPath } from "../../scripts/programs.ts";
import { BotTokenSchema } from "../../shared/protocol/bots.ts";
import { SnapshotSchema } from "../../shared/protocol/snapshot.ts";
import { useSite } from "../support/site.ts";

const { server, signUp } = useSite();

function startBot(token: string) {
  const child = spawn(pythonPath(), [join(ROOT, "examples/bot.py"), server.url], {
    env: { ...process.env, LONGLINE_TOKEN: token, no_proxy: "*" },
    stdio: "ignore",
  });
  onTestFinished(() => void child.kill());
  return child;
}

test("Python bots play a game of Fish to its end with their owner, on their own accounts", async () => {
  const ana = await signUp("Ana");
  const { id } = await ana.create({ game: "literature", seats: 4, options: { deck: "jokers" } });
  for (const name of ["Nemo", "Dory", "Bruce"]) {
    const { bot, token } = v.parse(
      BotTokenSchema,
      await ana.call("POST", "/api/me/bots", { name }),
    );
    await ana.call("POST", `/api/games/${id}/seat-bot`, { bot: bot.id });
    startBot(token);
  }

  async function playOn() {
    const { status, waitingOn, legal, moveCount, view } = await ana.look(id);
    if (waitingOn.includes(0)) {
      const [half] = v.parse(v.array(v.string()), view?.open);
      await ana.move(id, legal[moveCount % legal.length] ?? `claim ${half} 0 0 0 0 0 0`);
    }
    return status;
  }
  await expect.poll(playOn, { interval: 20, timeout: 100_000 }).toBe("over");

  const { ending, log } = v.parse(
    SnapshotSchema,
    await ana.call("GET", `/api/games/${id}?since=0`),
  );
  expect(ending).toBeNull();
  const chosen = log.filter(({ seat, by }) => seat !== 0 && !by);
  expect(new Set(chosen.map(({ seat }) => seat))).toEqual(new Set([1, 2, 3]));
  expect(chosen.map(({ event }) => event.kind)).toContain("claim");
});

test("the Python bot stops if its token is refused", async () => {
  expect(await once(startBot("nonsense"), "exit")).toEqual([1, null]);
});
