import { message } from "../wording/message.ts";

export const noSuchClub = message("There is no such club. It may have been closed.");
export const previewTitle = message("Join {club}");
export const previewDescription = message(
  "A club for {game}. Say that you are in, and a table starts whenever {seats} are.",
);
export const oldLink = message("This club's link has been replaced. Ask a member for the new one.");
export const barred = message("An organiser has barred you from this club.");
export const clubFull = message("This club is full: it has {count} members.");
export const notMember = message("Join the club first.");
export const notOrganiser = message("Only an organiser can do that.");
export const noSuchMember = message("They are not a member of this club.");
export const lastOrganiser = message("Make someone else an organiser first.");
export const removingYourself = message("To go yourself, leave the club.");
export const tooManyBarred = message("A club can bar {count} people. Let someone back in first.");
export const termsChanged = message(
  "The club was changed elsewhere meanwhile. Check its terms, then save again.",
);
export const noSuchSeason = message("This club has no such season.");
export const seasonOver = message("That season has ended. Look at the new one first.");
export const badSeasonEnd = message("Choose a date in the next {days} days.");
export const formerMember = message("Former member");
export const bot = message("Bot");
export const unknownGame = message("This site has no such game.");
