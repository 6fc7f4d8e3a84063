import { queueId } from "../../../../shared/queue/terms.ts";
import { pick } from "../../../../shared/random.ts";
import { insist } from "../network.ts";

export const QUEUES = [60, 86_400].map((secondsPerMove) => {
  const terms = { game: "fish-eat-fish", secondsPerMove };
  return { id: queueId(terms), terms };
});

/** Someone looks for an open table, or goes on with their search. `person.searches` counts those begun. */
export async function actInSearch({ people, random, tally, weather }) {
  const person = pick(people.present, random);
  const { json } = await insist(() => person.get("/api/me/search"));
  if (json.status !== "waiting") {
    const request = { id: `s${random.below(2 ** 30)}`, ...pick(QUEUES, random).terms };
    const ask = () => insist(() => person.post("/api/me/search", request));
    person.searches = (person.searches ?? 0) + 1;
    await ask();
    if (weather.strikes("request repeated")) await ask();
    tally.add("searches");
  } else if (random.below(3) === 0) {
    await insist(() => person.delete("/api/me/search"));
    tally.add("searches given up");
  } else await insist(() => person.post("/api/me/search/bots"));
}
