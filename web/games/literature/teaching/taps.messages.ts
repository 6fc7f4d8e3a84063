import { message } from "../../../../shared/wording/message.ts";

export const holderNote = message(
  "{you, select, true {You hold the {card}} other {{name} holds the {card}}}",
);
