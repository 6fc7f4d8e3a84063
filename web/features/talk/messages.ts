import { message } from "../../../shared/wording/message.ts";

export const loading = message("Loading…");

export const chat = message("Chat");
export const nothingSaid = message("Nothing said yet. Everyone seated can read this chat.");
export const you = message("You");
export const someoneWhoLeft = message("Someone who left");
export const line = message("Message");
export const linePlaceholder = message("Say something");
export const send = message("Send");

export const setPhrases = message("Set phrases");
export const phrasesOnly = message("Set phrases only, until everyone agrees to chat freely.");
export const othersAgree = message("The others would like to chat freely.");
export const awaitingAgreement = message("You agreed to chat freely. Waiting for {names}.");
export const chatIsFree = message("Everyone agreed to chat freely.");
export const agreeToChat = message("Agree");
export const phrasesAgain = message("Take it back");

export const conventions = message(
  "{count, plural, =0 {Conventions: none pinned} other {Conventions: # pinned}}",
);
export const conventionsHint = message("What a team's signals mean. Both teams can read them.");
export const nothingPinned = message("Nothing pinned.");
export const editConventions = message("Edit our conventions");
export const ourConventions = message("Our conventions");
export const discard = message("Discard");
export const pin = message("Pin");
export const conventionsChanged = message(
  "Your team's conventions were changed while you were writing. Yours are not pinned yet.",
);

export const notes = message("Private notes");
export const notesPlaceholder = message("Anything that you want to remember next time");
export const saved = message("Saved. Only you can read these.");
export const saving = message("Saving…");
export const notLoaded = message("Your saved notes have not loaded yet. You can still write.");
export const keptHere = message("Kept on this device only.");
export const notesChanged = message(
  "These notes were changed on another device while you were writing.",
);

export const otherVersion = message("The other version");
export const emptied = message("It is empty.");
export const keepBoth = message("Keep both");
export const keepMine = message("Keep mine");
export const keepTheirs = message("Use the other");
