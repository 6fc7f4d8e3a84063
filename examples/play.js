// Plays a whole game through the API, with a guest in every seat.
// It needs Node 20 and no packages. docs/api.md describes each request.
//
//   node examples/play.js SITE GAME SEATS
import { randomInt, randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";

const [site, game, seats] = process.argv.slice(2);

async function call(method, path, token, body) {
  const response = await fetch(new URL(`/api${path}`, site), {
    method,
    headers: {
      "Content-Type": "application/json",
      ...(token && { Authorization: `Bearer ${token}` }),
    },
    body: JSON.stringify(body),
  });
  const answer = await response.json();
  if (response.ok) return answer;
  if (answer.error.code !== "rate-limited") {
    throw new Error(`${answer.error.code}: ${answer.error.message}`);
  }
  await sleep(Number(response.headers.get("Retry-After")) * 1000);
  return call(method, path, token, body);
}

async function signUp(seat) {
  const { token } = await call("POST", "/me", null, { name: `Example ${seat}` });
  return token;
}

const anyOf = (moves) => moves[randomInt(moves.length)];

/** Asks while an ask could hit. After that its team must hold the rest, so it claims. */
function fishMove({ you, view, legal }, log) {
  if (view.hand.length === 0) return anyOf(legal);

  function mayHold(seat, card) {
    if (view.hand.includes(card)) return seat === you;
    const asks = log.filter(({ event }) => event.card === card);
    const won = asks.findLast(({ event }) => event.hit);
    if (won) return seat === won.seat;
    const lacks = asks.some((ask) => ask.seat === seat || ask.event.of === seat);
    return seat !== you && view.counts[seat] > 0 && !lacks;
  }

  const hopeful = legal.filter((ask) => {
    const [, seat, card] = ask.split(" ");
    return mayHold(Number(seat), card);
  });
  if (hopeful.length > 0) return anyOf(hopeful);

  // `legal` leaves claims out. One names a holder for each card of a half-suit, lowest first.
  const [rank, suit] = view.hand[0];
  const [half, ranks] = "234567".includes(rank) ? ["low", "234567"] : ["high", "9TJQKA"];
  const team = [...view.counts.keys()].filter((seat) => seat % 2 === you % 2);
  const holders = [...ranks].map((one) => team.find((seat) => mayHold(seat, one + suit)));
  return `claim ${half}-${suit} ${holders.join(" ")}`;
}

async function play() {
  const tokens = [await signUp(0)];
  let table = await call("POST", "/games", tokens[0], { game, seats: Number(seats) });
  const path = `/games/${table.id}`;
  console.log(`Watch at ${new URL(`/g/${table.id}`, site)}`);

  // The game starts when the last seat is taken.
  for (let seat = 1; seat < table.seats.length; seat++) {
    tokens.push(await signUp(seat));
    table = await call("POST", `${path}/join`, tokens[seat], { seat });
  }

  const log = [];
  while (table.status === "playing") {
    const [seat] = table.waitingOn;
    // Each seat gets its own snapshot, with its own cards and its own legal moves.
    const snapshot = await call("GET", `${path}?since=${log.length}`, tokens[seat]);
    log.push(...snapshot.log);
    const move = game === "literature" ? fishMove(snapshot, log) : anyOf(snapshot.legal);
    // If an answer is lost, send the same id again: the move is made only once.
    const request = { id: randomUUID(), seen: snapshot.moveCount, move };
    table = await call("POST", `${path}/moves`, tokens[seat], request);
    console.log(`Seat ${seat}: ${move}`);
  }

  console.log(`Over after ${table.moveCount} moves. Scores: ${table.scores.join(", ")}`);
}

try {
  if (!seats) throw new Error("Usage: node examples/play.js SITE GAME SEATS");
  await play();
} catch (error) {
  console.error(error.cause ? `${site} does not answer.` : error.message);
  process.exitCode = 1;
}
