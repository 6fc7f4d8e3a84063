import * as v from "valibot";
import { CARDS } from "./cards.ts";
import { DEFAULTS } from "./options.ts";
import { CIRCLES } from "./sea.ts";
import * as m from "./setup.messages.ts";

export const optionsSchema = v.strictObject(
  {
    sharks: v.optional(v.picklist([1, 2], m.badSharks), DEFAULTS.sharks),
    stackLimit: v.optional(v.nullable(v.literal(5, m.badLimit)), DEFAULTS.stackLimit),
    mustAttack: v.optional(v.boolean(m.badMustAttack), DEFAULTS.mustAttack),
    setup: v.optional(v.picklist(["place", "random"], m.badSetup), DEFAULTS.setup),
  },
  m.badOptions,
);

const stackSchema = v.object({ seat: v.nullable(v.number()), size: v.number() });
export const startSchema = v.strictObject({
  first: v.number(),
  stacks: v.optional(v.record(v.picklist(CIRCLES), stackSchema)),
  hands: v.optional(v.array(v.array(v.picklist(CARDS)))),
});
