import type { Home } from "../../shared/protocol/snapshot.ts";
import { CHOSEN_LANGUAGE } from "../../shared/wording/editions.ts";
import { language } from "../../shared/wording/language.ts";
import type { Api } from "./api.ts";
import type { Platform } from "./platform.ts";

/** Holds a choice made with nobody signed in, for the next account here if that has chosen none. */
export const UNSENT_LANGUAGE = "device:language-unsent";

/**
 * Gives a function that squares this device with each list that the server confirms. The account's
 * choice comes here. An account that has made none takes a newcomer's, or else learns this browser's
 * language, since notifications have no request to take one from.
 */
export function followLanguage(
  { items, reload }: Platform,
  api: Api,
  refresh: () => void,
): (account: NonNullable<Home["languageSetting"]>) => Promise<void> {
  let told = false;
  return async ({ tag, chosen }) => {
    if (chosen) items.set(UNSENT_LANGUAGE, null);
    const unsent = items.get(UNSENT_LANGUAGE);
    if (!unsent && tag === language().tag) return;
    if (!chosen) {
      if (told) return;
      told = true;
      told = (await api.putLanguage(unsent ?? language().tag, !!unsent)).ok;
      if (told) refresh();
    } else if (items.get(CHOSEN_LANGUAGE) !== tag) {
      items.set(CHOSEN_LANGUAGE, tag);
      // A browser that stores nothing would reload for ever.
      if (items.get(CHOSEN_LANGUAGE)) reload();
    }
  };
}
