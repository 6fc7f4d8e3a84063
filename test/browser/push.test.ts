import { expect, test } from "vitest";
import { INSTALLING, useBrowser } from "../support/browser.ts";
import { deliverPush, notifications, subscribeAs } from "../support/notifications.ts";
import { playUntilAttack, startGame } from "../support/play.ts";
import { useSite } from "../support/site.ts";

const { server, push, signUp } = useSite();
const { newPerson, signedIn } = useBrowser(server, { ...INSTALLING, notifications: true });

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

test("opening a game clears its notification, and leaves another game's", async () => {
  const { page, api } = await signedIn("Ana", { permissions: ["notifications"] });
  const device = await push.subscribe(api);
  await subscribeAs(page, device);
  const ben = await signUp("Ben");
  const ids = [await startGame([api, ben]), await startGame([api, ben])];
  await page.goto("/");
  const tags = async () => (await notifications(page)).map(({ tag }) => tag);
  for (const id of ids) {
    const about = () => device.pushes.find(({ payload }) => payload.notification.tag === id);
    await expect.poll(about).toBeDefined();
    await deliverPush(page, String(about()?.text));
    await expect.poll(tags).toContain(id);
  }
  await page.goto(`/g/${ids[0]}`);
  await expect.poll(tags).toEqual([ids[1]]);
});
