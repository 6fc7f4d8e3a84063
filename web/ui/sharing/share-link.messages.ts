import { message } from "../../../shared/wording/message.ts";

export const share = message("Share");
export const copyLink = message("Copy link");
export const cannotCopy = message(
  "This browser would not copy. The link is selected, so you can copy it yourself.",
);
