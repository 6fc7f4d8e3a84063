import { expect, test, vi } from "vitest";
import { findGame, GAMES } from "../../shared/games/index.ts";
import { seededRandom } from "../../shared/random.ts";
import { app } from "../../worker/app.ts";
import { secureRandom } from "../../worker/chance.ts";
import { mutated, mutatedJson, mutatedText } from "../support/mutate.ts";
import { call } from "./support/api.ts";
import { useStoppedClock } from "./support/clock.ts";
import { foundClub } from "./support/clubs.ts";
import { usePushService } from "./support/push.ts";
import { newPeople, seated } from "./support/tables.ts";

const TRIES_A_ROUTE = 24;
const SOCKET_MESSAGES = 300;

useStoppedClock();
const push = usePushService();

const routes = new Set(
  app.routes
    .filter(({ method }) => method !== "ALL")
    .map(({ method, path }) => `${method} ${path}`),
);

/** Two people, with a lobby and each game under way. */
async function newScene(random) {
  for (const draw of ["below", "fraction"])
    vi.spyOn(secureRandom, draw).mockImplementation(random[draw]);
  const people = await newPeople(2);
  const ids = [(await seated(people, { seats: 4 })).id];
  for (const game of GAMES) {
    const { id } = await seated(people, { game: game.id, seats: game.seatCounts[0] });
    await people[0].act(id, "fill");
    ids.push(id);
  }
  return { people, ids, club: (await foundClub(people[0], people.slice(1))).id };
}

/** A right value for every field that a route reads. Routes pass over the fields of others. */
async function fieldsFor(person, id, random) {
  const scene = await person.see(id);
  const game = findGame(scene.game) ?? GAMES[0];
  const sight = { seat: scene.you, view: scene.view, log: [] };
  const encoded = btoa(JSON.stringify({ type: "webauthn.get", challenge: "a.b" }));
  const response = { clientDataJSON: encoded, userHandle: btoa(person.id) };
  for (const part of ["attestationObject", "authenticatorData", "signature"]) response[part] = "oA";
  return {
    moves: {
      id: `m${random.below(1e6)}`,
      seen: scene.moveCount,
      move: scene.legal?.[0] ?? "pass 1",
    },
    plan: {
      plan: scene.status === "playing" ? (game.plans?.suggest(sight, random) ?? null) : null,
    },
    games: { game: game.id, seats: 4, options: game.presets[0].options, secondsPerMove: 60 },
    push: (await push.newDevice()).subscription,
    webhook: { url: "https://hooks.test/a", service: "slack", holdUps: true },
    night: { start: "2090-01-10T12:00", zone: "UTC", weekly: true, secondsPerMove: 60 },
    presence: { id: "a", say: "here" },
    sleep: { zone: "Europe/Paris", sleep: { from: "23:00", to: "07:00" } },
    kinds: { turns: true, reminders: true, nudges: true, games: true, chat: false },
    passkey: { credential: { id: "oA", rawId: "oA", type: "public-key", response } },
    email: { address: "ana@example.org", mode: "digest", game: id },
    confirm: { key: `${person.id}-key` },
    link: { key: `${person.id}-key` },
    avatar: { avatar: "crab" },
    ready: { ready: true, round: scene.rev },
    remove: { seat: 1, keepOut: true, member: 2, bar: true },
    clubs: { name: "Shoal", game: game.id, seats: 4, gamesAtOnce: 2, botsAfterSeconds: 60 },
    queue: { id: "q", wants: "always" },
    organisers: { member: 2, organiser: true },
    unbar: { member: 2 },
    season: { season: 1, endsAt: Date.now() + 1e9 },
    "end-season": { season: 1 },
    "let-in": { n: 1 },
    terms: { from: scene.termsRev ?? 0, name: "Ours", secondsPerMove: 60, bankSeconds: 600 },
    rematch: { options: game.presets[0].options, bankSeconds: 600, order: [1, 0, 2, 3] },
    swap: { from: 0, to: 1 },
    code: { code: "K7QM-2XWD" },
    recovery: { secret: `${person.id}.secret` },
    invite: { person: (await person.get("/api/me/people")).json.people?.[0]?.key ?? "a" },
    bots: { id: "b", name: "Nemo", seat: 1 },
    token: { id: "t" },
    "seat-bot": { bot: "a", seat: 2 },
    propose: { kind: "pause" },
    answer: { agree: true, proposal: scene.proposal?.id ?? 1 },
    search: { id: "s", game: game.id, secondsPerMove: 60 },
    phrase: { id: "p", phrase: "hello" },
    "free-chat": { agree: true },
    mute: { seat: 1, muted: true },
    other: { name: "Ana", text: "Hi", seat: 1, seats: 3, entropy: "ab", days: 1, key: "k" },
  };
}

/** Any text can be put in a path or a header once it is escaped. A `%` is left to be a bad escape. */
const escaped = (text) => encodeURIComponent(text.toWellFormed()).replaceAll("%25", "%");

test("the routes come from the app", () => {
  expect([...routes]).toContain("POST /api/games/:id/moves");
});

test.each([...routes])("%s answers bad input with a coded refusal", async (route) => {
  const random = seededRandom([...routes].indexOf(route));
  const { people, ids, club } = await newScene(random);
  const [method, pattern] = route.split(" ");
  const name = pattern.split("/").at(-1);
  const sometimesBad = (text) => (random.below(8) ? text : escaped(mutatedText(text, random)));
  let fields;
  for (let n = 0; n < TRIES_A_ROUTE; n++) {
    const person = people[Math.floor(n / 4) % 2];
    const id = ids[Math.floor((n * ids.length) / TRIES_A_ROUTE)];
    if (n % 4 === 0 && method !== "GET") fields = await fieldsFor(person, id, random);
    const good = fields && (fields[name] ?? fields[name.slice(0, -1)] ?? fields.other);
    const body = good && mutatedJson(good, random);
    const count = escaped(
      random.below(2) ? `${random.below(9)}` : JSON.stringify(mutated(1, random)),
    );
    const query = random.below(3) ? "" : `?since=${count}&part=${count}`;
    const named = pattern.startsWith("/api/clubs") ? club : id;
    const path =
      pattern.replace(/:\w+|\*/g, (part) => sometimesBad(part === ":n" ? "1" : named)) + query;
    const answer = await call(method, path, { token: sometimesBad(person.token), body });
    const story = `${method} ${path} ${body} gave ${answer.text}`;
    expect(answer.status, story).toBeLessThan(500);
    if (answer.status >= 400 && path.startsWith("/api/"))
      expect(answer.code, story).toMatch(/^[a-z-]+$/);
  }
});

test("a socket answers bad messages with a coded refusal, and stays open", async () => {
  const random = seededRandom(1);
  const { people, ids } = await newScene(random);
  const codes = new Set();
  for (const [index, id] of ids.entries()) {
    const line = await people[index % 2].watch(id);
    const { moves } = await fieldsFor(people[index % 2], id, random);
    for (let n = 0; n < SOCKET_MESSAGES; n++) {
      const move = { type: "move", ...moves, id: `m${n}` };
      const isMove = random.below(4) > 0;
      line.send(mutatedJson(isMove ? move : { type: "seen", rev: 1 }, random));
    }
    line.send({ type: "move", id: "last", seen: 0, move: "?" });
    await line.until(() => line.closed || line.messages.at(-1).id === "last");
    expect(line.closed).toBeNull();
    for (const { error } of line.messages) if (error) codes.add(error.code);
  }
  expect([...codes]).toEqual(expect.arrayContaining(["malformed", "too-large", "bad-notation"]));
  for (const code of codes) expect(code).toMatch(/^(?!internal)[a-z-]+$/);
});
