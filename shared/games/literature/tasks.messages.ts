import { message } from "../../wording/message.ts";

export const passYours = message("Your move: pass the turn");
export const passNow = message("Pass the turn.");
export const passAwaited = message("Waiting for {names} to pass the turn");
export const passAwaitedBriefly = message("{names} to pass the turn");

export const claimYours = message("Your move: claim a half-suit");
export const claimNow = message("Claim a half-suit.");
export const claimAwaited = message("Waiting for {names} to claim a half-suit");
export const claimAwaitedBriefly = message("{names} to claim a half-suit");

export const askYours = message("Your move: ask for a card");
export const askNow = message("Ask for a card.");
export const askAwaited = message("Waiting for {names} to ask for a card");
export const askAwaitedBriefly = message("{names} to ask for a card");

export const turnToPass = message("Your turn: pass the turn.");
export const turnToClaim = message("Your turn: claim a half-suit.");
export const turnToAsk = message("Your turn.");
export const begun = message("The game has begun.");
