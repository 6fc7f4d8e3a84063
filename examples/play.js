// Plays a whole game through the API, with a guest in every seat choosing moves at random.
// It needs Node 20 and no packages, and a game that lists all of its moves in `legal`.
// docs/api.md describes each request.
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

  while (table.status === "playing") {
    const [seat] = table.waitingOn;
    // Each seat gets its own snapshot, with its own cards and its own legal moves.
    const { legal, moveCount } = await call("GET", path, tokens[seat]);
    if (legal.length === 0) throw new Error("This game needs a move that `legal` does not list.");
    const move = legal[randomInt(legal.length)];
    // If an answer is lost, send the same id again: the move is made only once.
    const request = { id: randomUUID(), seen: moveCount, move };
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
