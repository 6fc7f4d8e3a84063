import { message } from "../../../shared/wording/message.ts";

export const title = message("A hint");
export const needsLog = message("A hint needs every move so far. They are on their way.");
export const source = message("This is the strong bot's move. It sees only what you can see.");
export const show = message("Show me on the board");
