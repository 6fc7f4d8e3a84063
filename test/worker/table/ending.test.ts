import { expect, test } from "vitest";
import { stranger } from "../support/api.ts";
import { newPeople, newTable, seated } from "../support/tables.ts";

test("a chosen avatar is in the account, its export and the seat, and an unknown one is refused", async () => {
  const [ana, ben] = await newPeople(2);
  expect((await ana.put("/api/me/avatar", { avatar: "angler" })).json.avatar).toBe("angler");
  expect((await ana.put("/api/me/avatar", { avatar: "../cat" })).status).toBe(400);
  expect((await ana.get("/api/me/export")).json.avatar).toBe("angler");
  const { id } = await seated([ana, ben]);
  expect((await stranger.see(id)).seats[0].avatar).toBe("angler");
  expect((await ana.put("/api/me/avatar", { avatar: null })).json.avatar).toBeNull();
});

test("highlights wait for the end, and then call only their reader you", async () => {
  const table = await newTable();
  const path = `/api/games/${table.id}/highlights`;
  expect((await table.people[0].get(path)).code).toBe("not-over");
  await table.finish();
  const [own, watched] = [await table.people[0].get(path), await stranger.get(path)];
  const { log } = await stranger.see(table.id, "?since=0");
  expect(watched.json.moments.length).toBeGreaterThan(0);
  for (const { n } of watched.json.moments) expect(["reveal", "eat"]).toContain(log[n].event.kind);
  expect(own.text).not.toContain("Ana");
  expect(watched.text).not.toMatch(/\byour?\b/i);
});
