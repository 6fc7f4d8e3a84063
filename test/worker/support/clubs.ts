import { expect } from "vitest";
import { clubObject, passFor, playerObject, tableObject } from "./clock.ts";

/** A club of `founder`'s, which `others` have joined. */
export async function foundClub(founder, others = [], terms = {}) {
  const body = { name: "Shoal", game: "fish-eat-fish", seats: 2, ...terms };
  const founded = await founder.post("/api/clubs", body);
  expect(founded.status, founded.text).toBe(201);
  const { id } = founded.json;
  const path = `/api/clubs/${id}`;
  const people = [founder, ...others];
  const objects = async () => [
    clubObject(id),
    ...((await people.at(-1).get(path)).json.tables ?? []).map((table) => tableObject(table.id)),
    ...people.map((one) => playerObject(one.id)),
  ];
  const club = {
    id,
    path,
    people,
    act: (who, action, fields) => who.post(`${path}/${action}`, fields),
    see: async (who = founder) => (await who.get(path)).json,
    /** Rings the alarms of the club, its tables and its people. The last of them must stay a member. */
    pass: (milliseconds, options) => passFor(milliseconds, objects, options),
  };
  for (const person of others) await club.act(person, "join");
  return club;
}
