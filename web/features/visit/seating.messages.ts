import { message } from "../../../shared/wording/message.ts";

export const unknownHost = message("A friend");
