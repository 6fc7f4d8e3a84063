import * as v from "valibot";
import { CARDS } from "./cards.ts";
import { DEFAULTS } from "./options.ts";
import { CIRCLES } from "./sea.ts";

export const optionsSchema = v.strictObject(
  {
    sharks: v.optional(v.picklist([1, 2], "A hand has 1 or 2 sharks."), DEFAULTS.sharks),
    stackLimit: v.optional(
      v.nullable(v.literal(5, "The stack limit is 5 or null.")),
      DEFAULTS.stackLimit,
    ),
    mustAttack: v.optional(v.boolean("mustAttack is true or false."), DEFAULTS.mustAttack),
    setup: v.optional(
      v.picklist(["place", "random"], 'Set-up is "place" or "random".'),
      DEFAULTS.setup,
    ),
  },
  "The options are sharks, stackLimit, mustAttack and setup.",
);

const stackSchema = v.object({ seat: v.nullable(v.number()), size: v.number() });
export const startSchema = v.strictObject({
  first: v.number(),
  stacks: v.optional(v.record(v.picklist(CIRCLES), stackSchema)),
  hands: v.optional(v.array(v.array(v.picklist(CARDS)))),
});
