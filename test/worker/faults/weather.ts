import { env } from "cloudflare:workers";
import { seededRandom } from "../../../shared/random.ts";
import { secureRandom } from "../../../worker/chance.ts";

const INJECTED = "An injected fault";

/** How likely each fault is, at each chance that it has. */
const RATES = {
  "object evicted": 0.12,
  "object evicted, with its sockets": 0.04,
  "alarm repeated": 0.2,
  "call from the Worker failed before it took effect": 0.06,
  "call from the Worker failed after it took effect": 0.06,
  "call between objects failed before it took effect": 0.2,
  "call between objects failed after it took effect": 0.2,
  "push unanswered": 0.12,
  "push refused with 429 or 503": 0.12,
  "push accepted, but its answer lost": 0.1,
  "webhook unanswered": 0.12,
  "webhook refused with 429 or 503": 0.12,
  "webhook accepted, but its answer lost": 0.1,
  "request repeated": 0.3,
  "HTTP move dropped": 0.1,
  "HTTP move's answer dropped": 0.1,
  "HTTP move repeated": 0.2,
  "HTTP move overtook an earlier one": 0.5,
  "socket move dropped": 0.1,
  "socket move's answer dropped": 0.1,
  "socket move repeated": 0.2,
  "socket move overtook an earlier one": 0.5,
};

const BETWEEN_OBJECTS = new Set([
  "takeUpdate",
  "learn",
  "succeed",
  "successor",
  "signIn",
  "wordNotices",
  "rematchChanged",
  "follow",
  "open",
  "report",
  "takeReport",
  "takeClubUpdate",
  "enter",
  "leave",
  "candidate",
  "seatedAt",
  "inherit",
]);

/** workerd prints an error that crosses a call, and without a stack that takes one line. */
function injected() {
  return Object.assign(new Error(INJECTED), { stack: INJECTED });
}

/** Decides when faults strike, and counts those that do. */
export class Weather {
  stormy = false;
  counts = Object.fromEntries(Object.keys(RATES).map((fault) => [fault, 0]));
  /** Failures that the server logged, and that no injected fault explains. */
  surprises = [];
  /** The objects that a call or a socket has reached since their alarms were read. */
  called = new Set();
  /** Hears of each call to an object, even one that is about to fail. */
  onCall = null;
  #seed;
  #streams = new Map();
  #undo = [];

  constructor(seed) {
    this.#seed = seed;
    const chance = seededRandom(~seed);
    this.#replace(secureRandom, "below", () => chance.below);
    this.#replace(secureRandom, "fraction", () => chance.fraction);
    this.#replace(console, "error", () => (line) => {
      if (!String(line).includes(INJECTED)) this.surprises.push(line);
    });
    this.#replace(globalThis, "fetch", (real) => (url, init) => this.#post(real, url, init));
    const unreliable = (stub, name) => this.#unreliable(stub, name);
    this.#replace(
      Object.getPrototypeOf(env.TABLE),
      "getByName",
      (real) =>
        function (name) {
          return unreliable(real.call(this, name), name);
        },
    );
  }

  /** Each `place` has its own stream, so that work done side by side draws the same every run. */
  strikes(fault, place = "") {
    if (!this.stormy) return false;
    if (!this.#streams.has(place)) {
      const hash = place.split("").reduce((sum, one) => (sum * 31 + one.charCodeAt(0)) | 0, 0);
      this.#streams.set(place, seededRandom(this.#seed ^ hash));
    }
    const struck = this.#streams.get(place).fraction() < RATES[fault];
    if (struck) this.counts[fault]++;
    return struck;
  }

  end() {
    for (const undo of this.#undo) undo();
  }

  /** A spy would do, but it keeps every call's arguments. */
  #replace(owner, name, make) {
    const real = owner[name];
    owner[name] = make(real);
    this.#undo.push(() => (owner[name] = real));
  }

  #unreliable(stub, name) {
    const call = async (method, values) => {
      const kind = BETWEEN_OBJECTS.has(method) ? "between objects" : "from the Worker";
      const fail = (when) => {
        if (this.strikes(`call ${kind} failed ${when} it took effect`, name + method))
          throw injected();
      };
      this.onCall?.(method, values);
      fail("before");
      let answer;
      try {
        answer = await stub[method](...values);
      } finally {
        this.called.add(name);
      }
      // An upgrade that is thrown away would leave a socket that nobody can close.
      if (method !== "fetch") fail("after");
      return answer;
    };
    return new Proxy(
      {},
      {
        get:
          (_, method) =>
          (...values) =>
            call(method, values),
      },
    );
  }

  async #post(real, url, init) {
    const { Topic: topic } = init.headers;
    const [kind, place] = topic ? ["push", topic] : ["webhook", url];
    if (this.strikes(`${kind} unanswered`, place)) throw injected();
    if (this.strikes(`${kind} refused with 429 or 503`, place)) {
      const busy = { status: 429, headers: { "Retry-After": "30" } };
      return new Response(null, Date.now() % 2 ? busy : { status: 503 });
    }
    const response = await real(url, init);
    if (this.strikes(`${kind} accepted, but its answer lost`, place)) throw injected();
    return response;
  }
}
