import { message } from "../../../../shared/wording/message.ts";

export const teamTopic = message("Your team");
export const team = message(
  "You, Pearl and Sandy are a team, fishing for sets of six: half-suits. Your hand is sorted into them.",
);
export const hitTopic = message("A hit");
export const firstAsk = message(
  "Ask an opponent for a card that you lack, from a half-suit that you have begun. Open your low hearts, tap the 5♥, then Gill, and confirm.",
);
export const firstAskOtherwise = message(
  "A fair try in a real game. But I have a feeling about Gill and the 5♥: follow the hand.",
);
export const secondAsk = message(
  "A hit! Gill hands it over, and you go again. Two low hearts to find. Try Ray for the 6♥.",
);
export const secondAskOtherwise = message(
  "That is a good question too. This time, ask Ray for the 6♥.",
);
export const missTopic = message("A miss");
export const miss = message(
  "A miss, so the turn goes to Ray. Keep listening: everyone hears every ask.",
);
export const clueTopic = message("What an ask tells");
export const clue = message(
  "Pearl won the 6♥! To ask, she needed a low heart already. You have 2 to 5, so hers is the 7♥.",
);
export const claimTopic = message("A claim");
export const claim = message(
  "Your team has all six low hearts. Claim them, even out of turn, by saying who holds each: Pearl has the 6♥ and 7♥.",
);
export const claimOtherwise = message(
  "Phew, only practice: a wrong claim scores for the other team. Claim the low hearts, with Pearl for the 6♥ and the 7♥.",
);
export const scored = message("Six out of six, and your team scores! Play goes on with Pearl.");
export const planTopic = message("Planning ahead");
export const plan = message(
  "A turn can be hours away, so plan yours now. Open your low clubs, then tap the 6♣ and Ray.",
);
export const planOtherwise = message(
  "That is how to plan. This time, pick the 6♣ among your low clubs, and then Ray.",
);
export const planPlayed = message(
  "Your turn came, and your plan won the 6♣ with nobody kept waiting. It plays even while you are away.",
);
export const riddleTopic = message("Work it out");
export const riddle = message(
  "Just before, Finn asked you for the A♠ and missed. So which high spade must he hold? Open your high spades, and take it!",
);
export const riddleOtherwise = message(
  "Not quite. Finn has a high spade, but not the ace that he asked for. You have 9 to queen, which leaves the K♠.",
);
export const solved = message(
  "The K♠, and no luck needed. That is Fish: listen, work it out, and pounce.",
);
export const partingWin = message("The team that claims more half-suits wins.");
export const partingWrongClaim = message(
  "A wrong claim usually scores for the other team, so be sure.",
);
export const partingAsks = message(
  "Your own asks give you away too, and teammates may not confer.",
);
export const partingNotebook = message(
  "At most tables a notebook remembers every ask, and ticks what is certain.",
);
