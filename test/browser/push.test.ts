import { expect, test } from "vitest";
import { moveOnBoard } from "../support/board.ts";
import { INSTALLING, useBrowser } from "../support/browser.ts";
import { deliverPush, notifications, subscribeAs } from "../support/notifications.ts";
import { playUntilAttack, startGame } from "../support/play.ts";
import { useSite } from "../support/site.ts";

const { server, push, signUp } = useSite();
const { newPerson, signedIn } = useBrowser(server, { ...INSTALLING, notifications: "real" });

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

/** Ana's page, from which she has attacked. She keeps the turn, since she must choose a card. */
async function attackFromPage(road: "socket" | "HTTP", hide: boolean) {
  const { page, api } = await signedIn("Ana", { serviceWorkers: "block" });
  const players = [api, await signUp("Ben")];
  let id: string;
  let found: { seat: number; attack: string };
  do {
    id = await startGame(players);
    found = await playUntilAttack(id, players);
  } while (found.seat !== 0);

  const acknowledged: number[] = [];
  await page.routeWebSocket(/games.*\/live/, (socket) => {
    const table = socket.connectToServer();
    socket.onMessage(async (text) => {
      const message = text === "ping" ? {} : JSON.parse(String(text));
      if (message.type === "seen") acknowledged.push(message.rev);
      // A move that the socket leaves unanswered is posted.
      if (message.type === "move" && road === "HTTP") return;
      if (message.type === "move" && hide) await page.evaluate(HIDE);
      table.send(text);
    });
  });
  await page.goto(`/g/${id}`);
  await expect.poll(() => acknowledged).toHaveLength(1);
  const device = await push.subscribe(api);
  const { moveCount } = await api.look(id);
  await moveOnBoard(page, found.attack);
  await expect.poll(async () => (await api.look(id)).moveCount).toBe(moveCount + 1);
  return { id, acknowledged, device, rev: (await api.look(id)).rev };
}

const HIDE = `
  Object.defineProperty(document, "visibilityState", { value: "hidden" });
  document.dispatchEvent(new Event("visibilitychange"));
`;

test.each(["socket", "HTTP"] as const)(
  "a visible page acknowledges its own move that keeps the turn, sent by %s",
  async (road) => {
    const { acknowledged, rev } = await attackFromPage(road, false);
    await expect.poll(() => acknowledged).toContain(rev);
  },
);

test("a page that is hidden as its move leaves acknowledges nothing, so its player is told", async () => {
  const { id, acknowledged, device } = await attackFromPage("socket", true);
  await expect
    .poll(() => device.pushes.map(({ payload }) => payload.notification))
    .toContainEqual(expect.objectContaining({ tag: id, body: expect.stringMatching(/card/) }));
  expect(acknowledged).toHaveLength(1);
});
