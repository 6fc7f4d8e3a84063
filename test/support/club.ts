import * as v from "valibot";
import { expect } from "vitest";
import { ClubSchema } from "../../shared/protocol/club.ts";
import type { Client } from "./api.ts";

async function clubCall(who: Client, method: string, path: string, body?: object) {
  return v.parse(ClubSchema, await who.call(method, `/api/clubs${path}`, body));
}

export const lookAtClub = (who: Client, id: string) => clubCall(who, "GET", `/${id}`);

export const tellClub = (who: Client, id: string, action: string, body: object = {}) =>
  clubCall(who, "POST", `/${id}/${action}`, body);

/** Founds a club of Fish for four, with the first member as its organiser, and gives its id. */
export async function foundClub([founder, ...others]: Client[], settings: object = {}) {
  const usual = { name: "Thursday Fish", game: "literature", seats: 4 };
  const { id } = await clubCall(founder, "POST", "", { ...usual, ...settings });
  for (const member of others) await tellClub(member, id, "join");
  return id;
}

/** Has the first four members ask for one game, and gives its table's id once it has begun. */
export async function startClubGame(members: Client[], id: string) {
  for (const member of members.slice(0, 4)) await tellClub(member, id, "queue", { wants: "once" });
  const [table] = (await lookAtClub(members[0], id)).tables;
  await expect
    .poll(() => members[0].look(table.id).then(({ status }) => status, String))
    .toBe("playing");
  return table.id;
}

/** Ends a game by resignations. */
export async function resignAll(players: Client[], table: string) {
  for (const player of players) {
    const { status, you } = await player.look(table);
    if (status === "playing" && you !== null)
      await player.call("POST", `/api/games/${table}/resign`, {});
  }
}

/** A club of four with a past season, a result in this one, and a game in progress. */
export async function seasonedClub(members: Client[], settings: object = {}) {
  const id = await foundClub(members, settings);
  for (const season of [1, 2]) {
    await resignAll(members, await startClubGame(members, id));
    await expect.poll(async () => (await lookAtClub(members[0], id)).season.games).toBe(1);
    if (season === 1) await tellClub(members[0], id, "end-season", { season });
  }
  return { id, table: await startClubGame(members, id) };
}
