import { expect, test } from "vitest";
import { LIMITS } from "../../../shared/limits.ts";
import { signUp } from "../support/api.ts";
import { HOUR, MINUTE, pass, playerObject, START, useStoppedClock } from "../support/clock.ts";
import { alone, confirmed } from "../support/mail.ts";
import { usePushService } from "../support/push.ts";

useStoppedClock();
const push = usePushService();

const CLUB = { id: "abcdefghijklmnopqrs", name: "*Otters* @everyone", game: "literature" };

function tell(person, rev, news = [], { club = CLUB, member = true } = {}) {
  const profileRev = member ? Number.MAX_SAFE_INTEGER : null;
  return playerObject(person.id).takeClubUpdate({
    club,
    rev,
    profileRev,
    news: news.map((one) => ({ ...one, rev })),
  });
}

const clubsOf = async (person) => (await person.get("/api/me")).json.clubs;

test("a club is in the list and the export, and a late update cannot bring it back", async () => {
  const ana = await signUp("Ana");
  await tell(ana, 1);
  expect(await clubsOf(ana)).toEqual([CLUB]);
  expect((await ana.get("/api/me/export")).json.clubs).toEqual([CLUB]);
  await tell(ana, 2, [], { member: false });
  await tell(ana, 1);
  expect(await clubsOf(ana)).toEqual([]);
});

test("each piece of news is sent once by push and webhook, with a link to the club", async () => {
  const ana = await signUp("Ana");
  await ana.put("/api/me/sleep", { zone: "Asia/Tokyo", sleep: null });
  const device = await push.subscribe(ana);
  const url = `https://hooks.test/${ana.id}`;
  const hook = push.listen(url, (bytes) => JSON.parse(new TextDecoder().decode(bytes)));
  await ana.put("/api/me/webhook", { url, service: "discord" });
  const news = [
    { kind: "night", startsAt: START + HOUR },
    { kind: "season", champion: true },
  ];
  for (let repeats = 0; repeats < 2; repeats++) {
    await tell(ana, 1, news);
    await pass(MINUTE, alone(ana));
  }
  const link = `https://longline.test/c/${CLUB.id}`;
  expect(device.received[0].notification).toMatchObject({ title: CLUB.name, navigate: link });
  expect(device.take().toSorted()).toEqual([
    expect.stringMatching(/^Game night begins at (10|22):00/),
    "The season is over, and you are its champion.",
  ]);
  expect(hook.received.map(({ content }) => content.split("\n")[1])).toEqual([link, link]);
  expect(hook.received[0].content).not.toContain("*Otters*");
});

test("news is mailed to someone without push", async () => {
  const ana = await signUp("Ana");
  const inbox = await confirmed(ana);
  await tell(ana, 1, [{ kind: "removed" }], { member: false });
  await pass(MINUTE, alone(ana));
  const [mail, ...others] = inbox.take();
  expect([mail.subject, others]).toEqual(["News of your club", []]);
  expect(mail.text).toContain(`removed you from this club.\nhttps://longline.test/c/${CLUB.id}`);
});

test("news waits while its reader sleeps, and a night that has begun by then is not told", async () => {
  const ana = await signUp("Ana");
  const [device, inbox] = [await push.subscribe(ana), await confirmed(ana)];
  await ana.put("/api/me/sleep", { zone: "UTC", sleep: { from: "11:00", to: "15:00" } });
  await tell(ana, 1, [
    { kind: "night", startsAt: START + HOUR },
    { kind: "season", champion: false },
  ]);
  await pass(2 * HOUR, alone(ana));
  expect(device.take()).toEqual([]);
  await pass(4 * HOUR, alone(ana));
  expect(device.take()).toEqual(["The season is over. See the final standings."]);
  expect(inbox.take()).toEqual([]);
});

test("a player is in only so many clubs, and may go on in those", async () => {
  const ana = await signUp("Ana");
  const body = { name: "Otters", game: "fish-eat-fish", seats: 2 };
  const { id } = (await ana.post("/api/clubs", body)).json;
  for (let n = 1; n < LIMITS.playerClubs.joined; n++)
    await tell(ana, 1, [], { club: { ...CLUB, id: `club${n}` } });
  expect((await ana.post("/api/clubs", body)).code).toBe("too-many-clubs");
  expect((await ana.post(`/api/clubs/${id}/join`, {})).status).toBe(200);
});
