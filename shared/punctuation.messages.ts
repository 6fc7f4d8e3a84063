import { message } from "./wording/message.ts";

/** Between the parts of a label or an open-ended list. A list with "and" is `listed`. */
export const comma = message(", ");
export const semicolon = message("; ");
/** Stands alone, for something unknown or unsure. */
export const questionMark = message("?");
