import { bestTag } from "../shared/wording/best-tag.ts";
import { CHOSEN_LANGUAGE, pathIn } from "../shared/wording/editions.ts";

declare const TAGS: string[];

function chosen(): string | null {
  try {
    return localStorage.getItem(CHOSEN_LANGUAGE);
  } catch {
    return null;
  }
}

const tag = bestTag(TAGS, [chosen(), ...navigator.languages]) ?? "en";
const entry = pathIn(tag, document.currentScript?.dataset.entry ?? "");
// Only a script that the parser meets waits for the page's body and styles.
document.write(`<script type="module" src="${entry}"></script>`);
