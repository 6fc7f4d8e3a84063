import { refuse } from "../../../shared/refusal.ts";
import * as m from "./name-form.messages.ts";

export const NO_COOKIES = refuse("no-cookies", m.noCookies);

/** `navigator.cookieEnabled` is true in some browsers that block this site's, so one is tried. */
export function cookiesWork(): boolean {
  document.cookie = "probe=1; SameSite=Strict";
  const kept = document.cookie.includes("probe=1");
  document.cookie = "probe=; SameSite=Strict; Max-Age=0";
  return kept;
}
