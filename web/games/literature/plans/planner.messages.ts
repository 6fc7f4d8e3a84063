import { message } from "../../../../shared/wording/message.ts";

export const asks = message("Planned asks");
export const sureMiss = message("They do not have it");
export const signalAsk = message("Ask even if sure to miss: {name} for the {card}");
export const signal = message("Ask anyway");
export const moveUp = message("Move up: {name} for the {card}");
export const remove = message("Remove: {name} for the {card}");
export const changeClaim = message("Change claim");
export const addClaim = message("Add a claim");
export const removeClaim = message("Remove claim");
export const pickCard = message("Pick a card that you want, then whom to ask.");
export const cardHeld = message("You hold that card. Pick one that you lack.");
export const askWhom = message("Ask whom for the {card}?");
export const firstPickCard = message("First pick the card that you want.");
export const added = message("Added the {card} from {name}. You can pick another card.");
export const cardsToPlan = message("Cards to plan for");
export const whomToAsk = message("Whom to ask");
export const share = message("{you, select, true {you: {cards}} other {{name}: {cards}}}");
export const claim = message("Claim the {half} ({shares}).");
export const wanted = message("{name} for the {card}");
export const willClaimAnyTime = message(
  "In or out of turn, you claim any half-suit whose six holders in your team are certain.",
);
export const willClaimOnTurn = message(
  "On your turn, you claim any half-suit whose six holders in your team are certain.",
);
export const willTakeKnown = message(
  "On every turn, you first take any card that an opponent is certain to hold.",
);
export const willAsk = message("You ask {asks}.");
export const restWaits = message("After a miss, the rest of the list waits for your next turn.");
export const willSkipMisses = message(
  "An ask that is no longer allowed is skipped. So is one that is sure to miss, unless you tick “Ask anyway” to show your team what you lack.",
);
export const willSkipIllegal = message("An ask that is no longer allowed is skipped.");
export const willClaim = message(
  "{asks, plural, =0 {On your turn, you claim the {half}.} one {If that ask hits, you claim the {half}.} other {If those asks all hit, you claim the {half}.}}",
);
export const willPass = message("If you have the turn and no cards, you pass to {name}.");
export const noPlan = message("You have no plan.");
export const savedButIdle = message("Saved, but it has no move to make now. It is your turn.");
export const saved = message("Saved. It plays when your turn comes.");
export const unsavedOnTurn = message(
  "Not saved. It is your turn, so it plays as soon as you save.",
);
export const unsavedOverSaved = message("Not saved. Your earlier plan still plays until you save.");
export const unsaved = message("Not saved. Nothing here plays until you save.");
export const intro = message(
  "Choose now, and your turn is played the moment that it comes. Only you can see your plan.",
);
export const takeKnown = message("Always take a card that an opponent is certain to hold");
export const whenCertain = message("When a claim is certain");
export const tellMe = message("Tell me");
export const claimForMe = message("Claim for me");
export const doNothing = message("Do nothing");
export const remembered = message("This device remembers these two choices for your next games.");
export const willTell = message("You are told when you can claim, and make the claim yourself.");
export const chance = message("{chance} chance");
export const nameWithChance = message("{name} ({chance})");
export const passTo = message("If I run out of cards, pass to");
export const chooseLater = message("Choose later");
export const summary = message("What will happen");
export const turnWaits = message("When the plan has no move left, the turn waits for you.");
export const clear = message("Clear plan");
export const undo = message("Undo changes");
export const save = message("Save plan");
export const alreadyListed = message("That ask is already on your list.");
