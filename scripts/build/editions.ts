import { createHash } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { compileMessageOrThrow } from "@lingui/message-utils/compileMessage";
import type { Plugin } from "vite";
import type { Language } from "../../shared/wording/language.ts";
import { LANGUAGES, TAGS, TRANSLATIONS } from "../../shared/wording/languages.ts";
import { pathIn } from "../../shared/wording/editions.ts";
import { ROOT, WEB_BUILD } from "../paths.ts";
import { allEntries, blankFor } from "./catalogues.ts";
import { filesAt, fingerprint } from "./fingerprint.ts";
import { bundleAlone } from "./standalone.ts";

const BLANK = /["'`](@@\w+@@)["'`]/g;
const EDITION = "@@edition@@";
const SCRIPT = /assets\/[\w-]+\.js/g;
const ENTRY_TAG = /<script type="module" crossorigin src="([^"]+)"><\/script>/;

/** What a bundle must be told, for `shared/wording/language.ts`. */
export const EDITION_DEFINE = { EDITION: JSON.stringify(EDITION) };

/**
 * Makes an edition of the page's scripts for each language, with its words in place of the blanks,
 * so that a page fetches no other language, and no message that it does not use. Bundling each
 * would take six times as long.
 */
export function editions(): Plugin {
  const names = Object.entries(TRANSLATIONS).map(([tag, { name }]) => ({ tag, name }));
  const wording = fingerprint(ROOT, filesAt(join(ROOT, "shared/wording")));
  return {
    name: "longline:editions",
    apply: "build",
    config: () => ({ define: { ...EDITION_DEFINE, TRANSLATED: JSON.stringify(names) } }),
    augmentChunkHash: () => wording,
    writeBundle: {
      sequential: true,
      async handler(): Promise<void> {
        writeEditions();
        await putLoaderInPage();
      },
    },
  };
}

function writeEditions(): void {
  const wordsOf = wordsByBlank();
  for (const name of readdirSync(join(WEB_BUILD, "assets"))) {
    if (!name.endsWith(".js")) continue;
    const path = `assets/${name}`;
    const code = readFileSync(join(WEB_BUILD, path), "utf8");
    for (const language of LANGUAGES) {
      const file = join(WEB_BUILD, pathIn(language.tag, path));
      const edition = code
        .replace(SCRIPT, (other) => pathIn(language.tag, other))
        .replace(BLANK, (_, blank: string) => wordsOf(blank, language));
      mkdirSync(dirname(file), { recursive: true });
      writeFileSync(file, edition);
    }
  }
}

/** For the service worker, which has few words: one script holds every edition, and its address says which to be. */
export function asEveryEdition(code: string): string {
  const wordsOf = wordsByBlank();
  const asked = `new URLSearchParams(location.search).get("language")`;
  const filled = code.replace(
    BLANK,
    (_, blank: string) => ` [${LANGUAGES.map((one) => wordsOf(blank, one))}][edition]`,
  );
  return `const edition = Math.max(0, ${JSON.stringify(TAGS)}.indexOf(${asked}));\n${filled}`;
}

/** Gives the code that fills a blank. */
function wordsByBlank(): (blank: string, language: Language) => string {
  const entries = new Map([...allEntries()].map(([key, entry]) => [blankFor(key), entry]));
  return (blank, language) => {
    if (blank === EDITION) return `(${JSON.stringify(language)})`;
    const entry = entries.get(blank);
    if (!entry) throw new Error(`No catalogue has an entry for ${blank}.`);
    const tokens =
      language.translate?.(entry.english, entry.sense) ?? compileMessageOrThrow(entry.english);
    const plain = tokens.length === 1 && typeof tokens[0] === "string";
    return JSON.stringify(plain ? tokens[0] : tokens);
  };
}

/** The loader is part of the page, so that choosing an edition costs no round trip. */
async function putLoaderInPage(): Promise<void> {
  const loader = (await bundleAlone("web/loader.ts", { TAGS: JSON.stringify(TAGS) })).trim();
  const hash = createHash("sha256").update(loader).digest("base64");
  rewrite(
    "index.html",
    ENTRY_TAG,
    (_, entry) => `<script data-entry="${entry}">${loader}</script>`,
  );
  rewrite("_headers", /script-src 'self'/, (sources) => `${sources} 'sha256-${hash}'`);
}

function rewrite(name: string, found: RegExp, change: (...parts: string[]) => string): void {
  const file = join(WEB_BUILD, name);
  const text = readFileSync(file, "utf8");
  if (!found.test(text)) throw new Error(`${name} has nothing like ${found}.`);
  writeFileSync(file, text.replace(found, change));
}
