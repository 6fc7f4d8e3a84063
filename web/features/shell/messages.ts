import { message } from "../../../shared/wording/message.ts";

export const loading = message("Hauling in the line…");
export const failed = message("The line is tangled");
export const offline = message("You are offline");
export const tryAgain = message("Try again");
export const notFound = message("Nothing on this hook");
export const noSuchPage = message(
  "There is no page at this address. Check that the link is whole.",
);
export const goHome = message("Go to the home page");
export const brand = message("Longline");
export const settingsAside = message("(settings)");
export const signIn = message("Sign in");
export const settings = message("Settings");
export const language = message("Language");
export const yourName = message("Your name");
