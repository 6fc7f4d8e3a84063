import { message } from "../../../../shared/wording/message.ts";

export const howTo = message("Plan your next turn: tap a card that you want, then whom to ask.");
export const pickOpponent = message("Pick an opponent to ask for the {card} on your next turn.");
export const withChance = message("{card} ({chance})");
export const asks = message(
  "{suggested, select, true {Suggested:} other {Next turn:}} {take, select, true {take any certain card, then ask {asks}.} other {ask {asks}.}}",
);
export const wanted = message("{name} for the {cards}");
export const claim = message("Next turn: claim the {half}.");
export const thenClaim = message("Then claim the {half}.");
export const remove = message("Tap a planned card to remove it.");
export const notSaved = message("That was not saved.");
export const accept = message("Use this plan");
export const retry = message("Save again");
export const saving = message("Saving…");
export const saved = message("Saved");
