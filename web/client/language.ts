import type { Home } from "../../shared/protocol/snapshot.ts";
import { CHOSEN_LANGUAGE } from "../../shared/wording/editions.ts";
import { language } from "../../shared/wording/language.ts";
import type { Api } from "./api.ts";
import type { Platform } from "./platform.ts";

/** Holds a choice made on this device until an account has it, which may be made after it. */
export const UNSENT_LANGUAGE = "device:language-unsent";

/**
 * Gives a function that squares this device with each list that the server confirms. A choice made
 * here goes to the account, and one made elsewhere comes here. Where nobody has chosen, the account
 * learns this browser's language, since notifications have no request to take one from.
 */
export function followLanguage(
  { items, reload }: Platform,
  api: Api,
  refresh: () => void,
): (account: NonNullable<Home["languageSetting"]>) => Promise<void> {
  let told = false;
  return async ({ tag, chosen }) => {
    if (chosen && items.get(UNSENT_LANGUAGE) === tag) items.set(UNSENT_LANGUAGE, null);
    const unsent = items.get(UNSENT_LANGUAGE);
    if (!unsent && tag === language().tag) return;
    if (unsent || !chosen) {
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
