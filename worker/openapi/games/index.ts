import * as v from "valibot";
import {
  AdviceSchema,
  EntrySchema,
  PastSchema,
  SnapshotSchema,
} from "../../../shared/protocol/snapshot.ts";
import { FISH_EAT_FISH } from "./fish-eat-fish.ts";
import { LITERATURE } from "./literature.ts";

const options = v.union([FISH_EAT_FISH.FishEatFishOptions, LITERATURE.LiteratureOptions]);
const view = v.nullable(v.union([FISH_EAT_FISH.FishEatFishView, LITERATURE.LiteratureView]));
const event = v.union([FISH_EAT_FISH.FishEatFishEvent, LITERATURE.LiteratureEvent]);
const plan = v.nullable(v.union([FISH_EAT_FISH.FishEatFishPlan, LITERATURE.LiteraturePlan]));

const LogEntry = v.object({ ...EntrySchema.entries, event });
const moment = v.object({ ...PastSchema.entries.first.entries, view });

/** Each game's own shapes, and the answers that hold them. `shared/protocol/` knows no game. */
export const GAME_ANSWERS = {
  ...FISH_EAT_FISH,
  ...LITERATURE,
  Advice: v.object({ ...AdviceSchema.entries, suggestion: plan }),
  LogEntry,
  Past: v.object({ ...PastSchema.entries, first: moment }),
  Snapshot: v.object({ ...SnapshotSchema.entries, options, view, plan, log: v.array(LogEntry) }),
};
