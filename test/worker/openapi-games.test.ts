import { Validator } from "@cfworker/json-schema";
import * as v from "valibot";
import { beforeAll, expect, test } from "vitest";
import { GAMES } from "../../shared/games/index.ts";
import { seededRandom } from "../../shared/random.ts";
import { botChooser, playOut } from "../../shared/self-play.ts";
import { ANSWERS } from "../../worker/openapi/answers.ts";
import { stranger } from "./support/api.ts";
import { newTable } from "./support/tables.ts";

let components;
beforeAll(async () => {
  ({ components } = (await stranger.get("/api/openapi.json")).json);
});

const nameOf = ({ id }) => id.replace(/(?:^|-)(\w)/g, (_, letter) => letter.toUpperCase());

function validatorOf(name) {
  return new Validator({ $ref: `#/components/schemas/${name}`, components }, "2020-12");
}

/** They fit the document, and hold nothing that it leaves out. */
function expectDescribed(name, values) {
  const validator = validatorOf(name);
  for (const value of JSON.parse(JSON.stringify(values))) {
    expect(validator.validate(value).errors, name).toEqual([]);
    expect(v.parse(ANSWERS[name], value), name).toEqual(value);
  }
}

test.each(GAMES)("whole games of $id, under each preset, fit its schemas", (game) => {
  const name = nameOf(game);
  const kinds = new Set();
  for (const { options } of game.presets) {
    const views = [];
    const bot = botChooser(game, "medium");
    const chooser = (sight, random) => {
      const move = bot(sight, random);
      if (move) views.push(sight.view);
      return move;
    };
    const choosers = Array(game.usualSeats).fill(chooser);
    const { log, state } = playOut(game, { choosers, options, random: seededRandom(1) });
    const events = log.map(({ event }) => event);
    for (const { kind } of events) kinds.add(kind);
    expectDescribed(`${name}Options`, [options]);
    expectDescribed(`${name}View`, [...views, game.view(state, null)]);
    expectDescribed(`${name}Event`, events);
  }
  const described = ANSWERS[`${name}Event`].options.map(({ entries }) => entries.kind.literal);
  expect(kinds).toEqual(new Set(described));
});

test.each([
  ["fish-eat-fish", 2, { defend: ["shark"] }],
  ["literature", 4, { tellCertain: true }],
])("a snapshot of %s is described down to its view, log and plan", async (game, seats, plan) => {
  const table = await newTable(seats, { game });
  await table.step();
  const { mover, other } = await table.turn();
  const snapshot = (await other.act(table.id, "plan", { plan })).json;
  expect(snapshot).toMatchObject({ plan, log: [{ n: 0 }] });
  expectDescribed("Snapshot", [snapshot, await stranger.see(table.id)]);
  expectDescribed("Advice", [(await mover.get(`/api/games/${table.id}/advice`)).json]);

  const validator = validatorOf("Snapshot");
  for (const wrong of [
    { options: { colour: "red" } },
    { view: { ...snapshot.view, hand: ["ace"] } },
    { log: [{ ...snapshot.log[0], event: { kind: "fold" } }] },
    { plan: { resign: true } },
  ]) {
    expect(validator.validate({ ...snapshot, ...wrong }).valid).toBe(false);
  }
});
