import { message } from "../../../shared/wording/message.ts";

export const mayForget = message(
  "<b>This app's browser may forget your seat.</b> Join from your own, or carry on below.",
);
export const open = message("Open in your browser");
export const nothingOpened = message("Nothing opened?");
export const link = message("This page's link");
export const copyHint = message("Copy the link, and paste it into your browser.");
export const copied = message("The link is copied.");
