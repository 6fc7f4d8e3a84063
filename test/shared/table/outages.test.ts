import { expect, test } from "vitest";
import { seatedTable } from "../../../scripts/simulate/virtual-table.ts";
import { seededRandom } from "../../../shared/random.ts";
import { makeUpForOutages } from "../../../shared/table/time/outages.ts";
import { NO_REST } from "../../../shared/table/time/rest.ts";
import { DAY, HOUR, SECOND } from "../../../shared/time.ts";
import { game } from "../games/literature/positions.ts";

const [REMINDER, DEADLINE] = [8 * HOUR, 10 * HOUR];

test.each([
  ["a restart moves nothing", HOUR, 50 * SECOND, REMINDER, DEADLINE],
  [
    "a restart across the reminder leaves the deadline alone",
    REMINDER - 10 * SECOND,
    50 * SECOND,
    REMINDER + 40 * SECOND,
    DEADLINE,
  ],
  [
    "a restart across the deadline is given back",
    DEADLINE - 10 * SECOND,
    50 * SECOND,
    null,
    DEADLINE + 50 * SECOND,
  ],
  ["a long stop is given back, and no more", HOUR, DAY, REMINDER + DAY, DEADLINE + DAY],
])("%s", (_, from, length, remindAt, endsAt) => {
  const request = {
    game: game.id,
    seats: 4,
    options: {},
    autoStart: true,
    secondsPerMove: DEADLINE / SECOND,
  };
  const at = seatedTable(game, request, NO_REST, seededRandom(1), 0);
  at.advanceTo(from);
  at.now = from + length;
  at.run((draft) => makeUpForOutages(draft, [{ from, to: at.now }]));
  expect(at.table.play?.turns).toMatchObject([{ clock: { remindAt, endsAt } }]);
});
