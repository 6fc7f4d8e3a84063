import type { BotLevel, Seat } from "../game.ts";
import type { Joining } from "../protocol/requests.ts";
import type { Refusal } from "../refusal.ts";
import { callStandIn, comeBack, nudge, resign } from "./absence.ts";
import { cancel, leave, remove } from "./leaving.ts";
import { addBot, fillWithBots, join, start } from "./lobby.ts";
import { savePlan } from "./plans.ts";
import { addEntropy, resize, shuffle, swap } from "./seating.ts";
import type { Sitting } from "./sitting.ts";
import type { Profile } from "./table.ts";
import { offerSeat, takeOver, withdrawOffer } from "./take-over.ts";

const PLAIN = { start, shuffle, leave, cancel, resign, return: comeBack };
const ABOUT_A_SEAT = {
  remove,
  nudge,
  "stand-in": callStandIn,
  offer: offerSeat,
  withdraw: withdrawOffer,
};

/** What a player can ask of a table, other than a move or talk. */
export type Action =
  | ({ type: "join"; profile: Profile } & Joining)
  | { type: "take-over"; profile: Profile; key: string }
  | { type: "entropy"; entropy: string }
  | { type: "add-bot"; level: BotLevel; seat?: Seat }
  | { type: "fill"; level: BotLevel }
  | { type: "swap"; from: Seat; to: Seat }
  | { type: "resize"; seats: number }
  | { type: "plan"; plan: unknown }
  | { type: keyof typeof ABOUT_A_SEAT; seat: Seat }
  | { type: keyof typeof PLAIN };

export function perform(sitting: Sitting, by: string, action: Action): Refusal | void {
  switch (action.type) {
    case "join":
      return join(sitting, action.profile, action);
    case "take-over":
      return takeOver(sitting, action.profile, action.key);
    case "entropy":
      return addEntropy(sitting, by, action.entropy);
    case "add-bot":
      return addBot(sitting, by, action.level, action.seat);
    case "fill":
      return fillWithBots(sitting, by, action.level);
    case "swap":
      return swap(sitting, by, action.from, action.to);
    case "resize":
      return resize(sitting, by, action.seats);
    case "plan":
      return savePlan(sitting, by, action.plan);
    default:
      return "seat" in action
        ? ABOUT_A_SEAT[action.type](sitting, by, action.seat)
        : PLAIN[action.type](sitting, by);
  }
}
