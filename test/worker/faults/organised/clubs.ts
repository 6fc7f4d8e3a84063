import { expect } from "vitest";
import { pick } from "../../../../shared/random.ts";
import { insist } from "../network.ts";
import { successorOf } from "../people.ts";

const TERMS = [
  { name: "Slow", seats: 2, secondsPerMove: 86_400 },
  { name: "Live", seats: 3, secondsPerMove: 60, botsAfterSeconds: 30, botLevel: "easy" },
];

/** What people have been promised by one club, kept from the answers that they were given. */
class ClubLedger {
  /** Those who joined and have not left. Some have since merged or deleted their account. */
  joined = new Set();
  /** The people who ever said "always", and one for each "once". */
  always = new Set();
  once = [];
  /** `{ person, at }` for each removal that its person is yet to be checked for hearing of. */
  removals = [];

  constructor({ id, terms }) {
    Object.assign(this, { id, seats: terms.seats, path: `/api/clubs/${id}` });
  }

  get members() {
    return [...new Set([...this.joined].flatMap((person) => successorOf(person) ?? []))];
  }
}

export async function foundClubs({ clubs, people, random }) {
  for (const terms of TERMS) {
    const founder = pick(people.present, random);
    const { json, status } = await founder.post("/api/clubs", { game: "fish-eat-fish", ...terms });
    expect(status).toBe(201);
    const club = new ClubLedger(json);
    clubs.push(club);
    for (const person of people.present) await join(club, person);
  }
}

async function join(club, person) {
  const { status } = await insist(() => person.post(`${club.path}/join`, {}));
  if (status === 200) club.joined.add(person);
  return status === 200;
}

export async function actInClub(round, club) {
  const { random, people, tally, weather } = round;
  const person = pick(people.present, random);
  if (!club.joined.has(person)) return tally.add("club: joins", Number(await join(club, person)));
  if (random.below(tally.lacks("checked: club news") ? 6 : 30) === 0)
    return part(round, club, person);

  const wants = pick(["once", "once", "once", "always", "no"], random);
  const request = { id: `r${random.below(2 ** 30)}`, wants };
  if (wants === "once") club.once.push(person);
  if (wants === "always") club.always.add(person);
  const say = () => insist(() => person.post(`${club.path}/queue`, request));
  expect((await say()).status, "A member is lost: the club refused them").toBe(200);
  if (weather.strikes("request repeated")) await say();
}

/** An organiser removes a member, who otherwise leaves. Not while a merge could bring them back in. */
async function part({ people, random, tally }, club, person) {
  const isSettled = [...club.joined].every(({ goneAt }) => !goneAt);
  if (!isSettled || club.joined.size < 3) return;
  const view = async (one) => (await insist(() => one.get(club.path))).json;
  const { you: member, members } = await view(person);
  const organiser = members.find((one) => one.organiser && one.n !== member);
  let remover;
  for (const other of people.present)
    if (organiser && (await view(other)).you === organiser.n) remover = other;
  if (remover && random.below(4) > 0) {
    club.removals.push({ person, at: Date.now() });
    await insist(() => remover.post(`${club.path}/remove`, { member }));
  } else await insist(() => person.post(`${club.path}/leave`));
  club.joined.delete(person);
  tally.add("club: partings");
}
