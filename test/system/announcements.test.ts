import { expect, test } from "vitest";
import { useOwnSite } from "../support/site.ts";

const { signUp } = useOwnSite({ RATE_LIMITS: "on" });
const A_MINUTE = 30;

test("what reaches a whole table has a lower rate, across tables, than what does not", async () => {
  const ana = await signUp("Ana");
  const ids = [(await ana.create()).id, (await ana.create()).id];
  const send = async (n: number, action: string) =>
    (await ana.request("POST", `/api/games/${ids[n % 2]}/${action}`, { text: `${n}` })).status;

  // The count may start again once during the run, so the refusal comes within twice the limit.
  const statuses = [];
  for (let n = 0; n <= 2 * A_MINUTE; n++) statuses.push(await send(n, n % 3 ? "chat" : "shuffle"));

  expect(statuses.indexOf(429)).toBeGreaterThanOrEqual(A_MINUTE);
  expect(await send(0, "notes")).toBe(200);
});
