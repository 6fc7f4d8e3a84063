import { expect } from "vitest";

const MOST_TRIES = 100;

/** Sends a request until it has an answer that is not a failure of the server's. */
export async function insist(request) {
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    const answer = await request();
    if (answer.status < 500) return answer;
  }
  throw new Error("A request keeps failing, which no injected fault explains.");
}

/** Carries people's moves to their tables, badly. A client sends a move until it has an answer. */
export class Network {
  /** Every move that was ever sent. `outcome` becomes "saved" or a refusal's code. */
  sent = [];
  #weather;
  #random;
  #underWay = [];
  #sockets = new Map();

  constructor(weather, random) {
    this.#weather = weather;
    this.#random = random;
  }

  get isIdle() {
    return this.#underWay.length === 0;
  }

  isAwaitingAnswer(person, table) {
    return this.#underWay.some(
      (move) => move.person === person && move.table === table && !move.outcome,
    );
  }

  send(person, table, seat, request) {
    const move = { person, table, seat, request: { id: `m${this.sent.length}`, ...request } };
    this.sent.push(move);
    this.#underWay.push(move);
  }

  async deliverOne() {
    if (this.isIdle) return;
    const way = this.#random.below(2) ? "HTTP" : "socket";
    const strikes = (fault) => this.#weather.strikes(`${way} move${fault}`);
    const [first] = this.#underWay;
    const later = this.#underWay.findLastIndex((one) => one.table === first.table && one !== first);
    const index = later > 0 && strikes(" overtook an earlier one") ? later : 0;
    const [move] = this.#underWay.splice(index, 1);
    if (strikes(" dropped")) return void this.#underWay.push(move);

    const outcome = await (way === "HTTP" ? this.#post(move) : this.#say(move));
    if (!outcome || strikes("'s answer dropped")) return void this.#underWay.push(move);
    if (move.outcome === "saved")
      expect(outcome, "A move is lost: its repeat was refused").toBe("saved");
    move.outcome = outcome;
    if (outcome === "saved" && strikes(" repeated")) this.#underWay.push(move);
  }

  /** A person's page closes, and their unanswered moves may or may not have been made. */
  async giveUp(person) {
    this.#underWay = this.#underWay.filter((move) => move.person !== person);
    for (const [table, lines] of this.#sockets) {
      await lines.get(person)?.close();
      if (lines.delete(person)) this.#weather.called.add(table);
    }
  }

  hasSocketAt(table) {
    return this.#sockets.get(table)?.size > 0;
  }

  forgetSocketsAt(table) {
    this.#weather.called.add(table);
    this.#sockets.delete(table);
  }

  async hangUp(table) {
    for (const line of this.#sockets.get(table)?.values() ?? []) await line.close();
    this.forgetSocketsAt(table);
  }

  async #post({ person, table, request }) {
    const { status, code } = await person.act(table, "moves", request);
    return status >= 500 ? null : (code ?? "saved");
  }

  async #say({ person, table, request }) {
    const lines = this.#sockets.get(table) ?? new Map();
    const line = lines.get(person) ?? (await person.watch(table));
    if (line.status !== 101) return null;
    this.#sockets.set(table, lines.set(person, line));
    line.messages.length = 0;
    line.send({ type: "move", ...request });
    const answer = () => line.messages.find(({ saved, id }) => (saved ?? id) === request.id);
    await line.until(() => answer() || line.closed);
    this.#weather.called.add(table);
    expect(line.closed, "The table closed a socket").toBeNull();
    return answer().error?.code ?? "saved";
  }
}
