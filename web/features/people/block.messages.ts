import { message } from "../../../shared/wording/message.ts";

export const block = message("Block");
export const blockName = message("Block {name}");
export const question = message("Block {name}?");
export const consequence = message(
  "Their invitations and rematches will no longer reach you, and they are not told. You can undo this under Results and people, on the home page.",
);
export const done = message("You have blocked {name}.");
