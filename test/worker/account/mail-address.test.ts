import { runDurableObjectAlarm, runInDurableObject } from "cloudflare:test";
import { env } from "cloudflare:workers";
import { expect, test } from "vitest";
import { mailboxName } from "../../../worker/mail/mailbox.ts";
import { SITE, signIn, signUp, stranger } from "../support/api.ts";
import { DAY, HOUR, MINUTE, pass, playerObject, useStoppedClock } from "../support/clock.ts";
import { alone, confirmed, inboxOf, keyIn, signInMail } from "../support/mail.ts";
import { newPeople, storedIn } from "../support/tables.ts";

useStoppedClock();

const emailOf = async (person) => (await person.get("/api/me/account")).json.email;
const confirm = (key) => stranger.post("/api/me/email/confirm", { key });
const mailboxOf = ({ address }) => env.MAILBOX.getByName(mailboxName(address));
const listedAt = async (inbox) => JSON.stringify(await storedIn(mailboxOf(inbox)));

test("an address counts only once its link is used, and a repeat of either step does nothing new", async () => {
  const ana = await signUp("Buy pills");
  const inbox = inboxOf(ana);
  for (let n = 0; n < 2; n++) {
    await ana.put("/api/me/email", { address: inbox.address });
    await pass(0, alone(ana));
  }
  const [mail, ...more] = inbox.take();
  expect(more).toEqual([]);
  expect(JSON.stringify(mail)).not.toContain("pills");
  expect(await emailOf(ana)).toMatchObject({
    address: null,
    unconfirmed: { address: inbox.address },
  });
  expect(await signInMail(inbox, alone(ana))).toEqual([]);
  expect(JSON.stringify(await storedIn(playerObject(ana.id)))).not.toContain(keyIn(mail));
  expect((await confirm(`${keyIn(mail)}a`)).code).toBe("wrong-link");

  expect((await confirm(keyIn(mail))).json).toEqual({ address: inbox.address });
  await ana.patch("/api/me/email", { mode: "off" });
  expect((await confirm(keyIn(mail))).status).toBe(200);
  expect((await ana.get("/api/me/export")).json.email).toMatchObject({
    address: inbox.address,
    mode: "off",
    unconfirmed: null,
  });
});

test("an address that is not confirmed within a day is forgotten", async () => {
  const ana = await signUp("Ana");
  const inbox = inboxOf(ana);
  await ana.put("/api/me/email", { address: inbox.address });
  await pass(DAY, alone(ana));
  await runDurableObjectAlarm(mailboxOf(inbox));
  expect((await confirm(keyIn(inbox.take()[0]))).code).toBe("wrong-link");
  expect(JSON.stringify(await storedIn(playerObject(ana.id)))).not.toContain(inbox.address);
  expect(await storedIn(mailboxOf(inbox))).toEqual({});
});

test.each([
  "a@example.org\r\nBcc: b@example.org",
  "a@example.org, b@example.org",
  "A <a@example.org>",
  "a%b@example.org",
  "a",
  "",
])("%j is not an address", async (address) => {
  const ana = await signUp("Ana");
  expect((await ana.put("/api/me/email", { address })).code).toBe("malformed");
});

test("one inbox gets four confirmations a day, however it is spelled and whoever asks", async () => {
  const people = await newPeople(5);
  const spellings = ["vic.tim", "Victim", "victim+1", "v.ictim+2", "victim"];
  const ask = (n) => people[n].put("/api/me/email", { address: `${spellings[n]}@example.org` });
  const statuses = [];
  for (const n of people.keys()) statuses.push((await ask(n)).status);
  expect(statuses).toEqual([200, 200, 200, 200, 429]);
  await pass(DAY, alone());
  expect((await ask(4)).status).toBe(200);
});

test("that limit does not tell a stranger whether an address was confirmed today", async () => {
  const [ana, ...others] = await newPeople(5);
  const { address } = await confirmed(ana);
  for (const other of others)
    expect((await other.put("/api/me/email", { address })).status).toBe(200);
});

test("a link to sign in works once, leads to the player's own site, and expires", async () => {
  const ana = await signUp("Ana");
  const inbox = await confirmed(ana);
  const asked = {
    site: "https://elsewhere.test",
    game: ana.id,
    address: inbox.address.toUpperCase(),
  };
  const [mail] = await signInMail(inbox, alone(ana), asked);
  expect(mail.text).toContain(`${SITE}/sign-in?next=/g/${ana.id}#key=`);
  const key = keyIn(mail);
  expect((await confirm(key)).code).toBe("wrong-link");
  expect((await signIn("email/link", { key })).json.player.id).toBe(ana.id);
  expect((await signIn("email/link", { key })).code).toBe("wrong-link");

  const [late] = await signInMail(inbox, alone(ana));
  await pass(HOUR, alone());
  expect((await signIn("email/link", { key: keyIn(late) })).code).toBe("wrong-link");
});

test("asking again cannot flood an inbox or void its link, and an unknown address stores nothing", async () => {
  const ana = await signUp("Ana");
  const inbox = await confirmed(ana);
  await runInDurableObject(playerObject(ana.id), (player) => {
    player.env = { ...player.env, RATE_LIMITS: "on" };
  });
  // Neither another spelling nor a second tap may use up what its owner can ask for.
  const alias = { ...inbox, address: inbox.address.replace("@", "+x@") };
  const keys = [];
  for (let n = 0; n < 6; n++) {
    expect(await signInMail(alias, alone(ana))).toEqual([]);
    keys.push(...(await signInMail(inbox, alone(ana))).map(keyIn));
    keys.push(...(await signInMail(inbox, alone(ana))).map(keyIn));
    await pass(2 * MINUTE, alone(ana));
  }
  expect(keys).toEqual([keys[0], keys[0], keys[0]]);
  const unknown = inboxOf({ id: "unknown" });
  expect(await signInMail(unknown, alone())).toEqual([]);
  expect(await storedIn(mailboxOf(unknown))).toEqual({});
});

test("players who share an address each get their own link", async () => {
  const [ana, ben] = await newPeople(2);
  const inbox = await confirmed(ben, await confirmed(ana));
  const names = [];
  for (const mail of await signInMail(inbox, alone(ana, ben)))
    names.push((await signIn("email/link", { key: keyIn(mail) })).json.player.name);
  expect(names.sort()).toEqual(["Ana", "Ben"]);
});

test.each([
  ["changed", (ana) => confirmed(ana, inboxOf(ana, `new-${ana.id}@example.org`))],
  ["removed", (ana) => ana.delete("/api/me/email")],
  ["deleted with its player", (ana) => ana.delete("/api/me")],
  [
    "merged away with its player",
    async (ana) => {
      const { code } = (await (await signUp("Heir")).post("/api/me/pairing")).json;
      await signIn("code", { code, merge: true }, ana);
    },
  ],
])("an address that is %s signs nobody in, and is stored nowhere", async (_, lose) => {
  const ana = await signUp("Ana");
  const inbox = await confirmed(ana);
  const [mail] = await signInMail(inbox, alone(ana));
  expect(await listedAt(inbox)).toContain(ana.id);
  await lose(ana);
  expect((await signIn("email/link", { key: keyIn(mail) })).code).toBe("wrong-link");
  await expect.poll(() => listedAt(inbox)).not.toContain(ana.id);
  expect(await signInMail(inbox, alone(ana))).toEqual([]);
  expect(JSON.stringify(await storedIn(playerObject(ana.id)))).not.toContain(`"${inbox.address}`);
});

test("a guest whose only other way in is an address can keep their games apart", async () => {
  const [ana, ben] = await newPeople(2);
  const inbox = await confirmed(ana);
  const { code } = (await ben.post("/api/me/pairing")).json;
  await signIn("code", { code, merge: false }, ana);
  const [mail] = await signInMail(inbox, alone(ana));
  expect((await signIn("email/link", { key: keyIn(mail) })).json.player.id).toBe(ana.id);
});

test("an address's list keeps a player who has it, and drops one who has lapsed", async () => {
  const ana = await signUp("Ana");
  const inbox = await confirmed(ana);
  await pass(31 * DAY, alone(ana));
  await runDurableObjectAlarm(mailboxOf(inbox));
  expect(await listedAt(inbox)).toContain(ana.id);
  await pass(731 * DAY, alone(ana));
  await runDurableObjectAlarm(mailboxOf(inbox));
  expect(await storedIn(mailboxOf(inbox))).toEqual({});
});
