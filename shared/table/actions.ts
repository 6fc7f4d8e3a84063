import type { BotLevel, Seat } from "../game.ts";
import type { Refusal } from "../refusal.ts";
import { addBot, fillWithBots, join, start } from "./lobby.ts";
import { resize, shuffle, swap } from "./seating.ts";
import type { Sitting } from "./sitting.ts";
import type { Profile } from "./table.ts";

/** Everything that a player can ask of a table, other than a move. */
export type Action =
  | { type: "join"; profile: Profile; seat?: Seat }
  | { type: "add-bot"; level: BotLevel; seat?: Seat }
  | { type: "fill"; level: BotLevel }
  | { type: "swap"; from: Seat; to: Seat }
  | { type: "resize"; seats: number }
  | { type: "shuffle" | "start" };

export function perform(sitting: Sitting, by: string, action: Action): Refusal | void {
  switch (action.type) {
    case "join":
      return join(sitting, action.profile, action.seat);
    case "add-bot":
      return addBot(sitting, by, action.level, action.seat);
    case "fill":
      return fillWithBots(sitting, by, action.level);
    case "swap":
      return swap(sitting, by, action.from, action.to);
    case "resize":
      return resize(sitting, by, action.seats);
    case "shuffle":
      return shuffle(sitting, by);
    case "start":
      return start(sitting, by);
  }
}
