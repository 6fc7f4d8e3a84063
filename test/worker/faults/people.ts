import { expect } from "vitest";
import { pick, shuffled } from "../../../shared/random.ts";
import { signUp } from "../support/api.ts";
import { insist } from "./network.ts";

const NAMES = ["Ana", "Ben", "Chi", "Dev", "Eli", "Fay", "Gus", "Hal"];
const EVERY_KIND = { turns: true, reminders: true, nudges: true, games: true, chat: true };

/** Requests sent at the same moment: who signs in as whom, or with `null` deletes their account. */
const DEPARTURES = {
  merges: (a, b) => new Map().set(a, b),
  "crossed merges": (a, b) => new Map().set(a, b).set(b, a),
  "chained merges": (a, b, c) => new Map().set(a, b).set(b, c),
  "merges racing a deletion": (a, b) => new Map().set(a, b).set(b, null),
  deletions: (a) => new Map().set(a, null),
};

/** Who has all that was this person's: they themselves, an heir, or `null` after a deletion. */
export function successorOf(person) {
  return person?.goneAt ? successorOf(person.heir) : person;
}

/** The people of a round, and what becomes of their accounts. */
export class People {
  everyone = [];
  #round;
  #atATime;

  constructor(round, atATime = 4) {
    this.#atATime = atATime;
    this.#round = round;
  }

  get present() {
    return this.everyone.filter(({ goneAt }) => !goneAt);
  }

  withId(id) {
    return this.present.find((person) => person.id === id);
  }

  /** A sign-up whose answer is lost leaves an account that nobody has, so this is for calm weather. */
  async replenish() {
    while (this.present.length < this.#atATime) {
      const count = this.everyone.length;
      const person = await signUp(NAMES[count % NAMES.length]);
      await person.put("/api/me/sleep", { zone: "UTC", sleep: null });
      await person.put("/api/me/kinds", EVERY_KIND);
      person.channels = [await this.#round.services.push(person)];
      if (count % 2) person.channels.push(await this.#round.services.webhook(person));
      this.everyone.push(person);
    }
  }

  async rename() {
    const { random, tally } = this.#round;
    const person = pick(this.present, random);
    person.name = `${person.name.slice(0, 3)} ${random.below(1000)}`;
    await insist(() => person.put("/api/me/name", { name: person.name }));
    tally.add("renames");
  }

  async perhapsDepart() {
    const { random, tally, network } = this.#round;
    const kinds = Object.keys(DEPARTURES);
    const untried =
      kinds.find((kind) => tally.lacks(kind)) ??
      (tally.lacks("checked: inherited seats") ? "merges" : undefined);
    if (this.present.length < 3 || random.below(untried ? 20 : 150) > 0) return;
    const kind = untried ?? pick(kinds, random);
    const wishes = shuffled([...DEPARTURES[kind](...shuffled(this.present, random))], random);
    const requests = [];
    for (const [person, heir] of wishes) {
      await network.giveUp(person);
      requests.push(await requestToDepart(person, heir));
    }
    const answers = await Promise.all(requests.map((send) => send()));
    for (const [index, [person, heir]] of wishes.entries())
      await noteDeparture(person, heir, answers[index]);
    tally.add(kind);
  }
}

async function requestToDepart(person, heir) {
  if (!heir) return () => person.delete("/api/me");
  const { code } = (await insist(() => heir.post("/api/me/pairing"))).json;
  return () => person.post("/api/sign-in/code", { code, merge: true });
}

/** After a 500 either outcome is right, so the old token is asked whether its account is there. */
async function noteDeparture(person, heir, answer) {
  const broken = "A seat has lost its owner";
  const isGone = (await insist(() => person.get("/api/me"))).status === 401;
  if (answer.status < 500)
    expect(isGone, `${broken}: the answer was ${answer.status}`).toBe(answer.status < 300);
  if (!isGone) return;
  expect(successorOf(heir) === person, `${broken}: two accounts merged away`).toBe(false);
  Object.assign(person, { goneAt: Date.now(), heir });
}
