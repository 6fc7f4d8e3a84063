import { expect, test } from "vitest";
import { useBrowser } from "../support/browser.ts";
import { deliverPush, notifications } from "../support/notifications.ts";
import { playUntilAttack, startGame } from "../support/play.ts";
import { useSite } from "../support/site.ts";

const { server, push, signUp } = useSite();
const { newPerson } = useBrowser(server);

test("an attack reaches the defender's browser as a notification that leads to the game", async () => {
  const names = ["Ana", "Ben"];
  const players = await Promise.all(names.map(signUp));
  const id = await startGame(players);
  const { seat, attack } = await playUntilAttack(id, players);
  const device = await push.subscribe(players[1 - seat]);
  const page = await newPerson({ permissions: ["notifications"] });
  await page.goto("/");

  await players[seat].move(id, attack);

  const { text, payload } = await device.received(/attacks/);
  const address = `${server.url}/g/${id}`;
  expect(payload).toMatchObject({ web_push: 8030, notification: { navigate: address } });

  await deliverPush(page, text);

  await expect.poll(() => notifications(page)).toHaveLength(1);
  const [shown] = await notifications(page);
  expect(shown.body).toBe(`${names[seat]} attacks your stack of 1. Choose a card.`);
  expect(shown.tag).toBe(id);
  expect(JSON.stringify(shown.data)).toContain(`/g/${id}`);
});
