import { message } from "../../../shared/wording/message.ts";

export const step = message("{step} of {count}:");
