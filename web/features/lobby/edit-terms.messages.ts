import { message } from "../../../shared/wording/message.ts";

export const save = message("Save the changes");
export const othersAreTold = message("Everyone at the table is told.");
