import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { faultsIn } from "../shared/wording/faults.ts";
import { TRANSLATIONS } from "../shared/wording/languages.ts";
import { allEntries } from "./build/catalogues.ts";
import { ROOT } from "./paths.ts";

const entries = [...allEntries()];

for (const [tag, translation] of Object.entries(TRANSLATIONS)) {
  const messages = Object.fromEntries(
    entries.map(([key]) => [key, translation.messages[key] ?? ""]),
  );
  const file = join(ROOT, `shared/wording/translations/${tag}.json`);
  writeFileSync(file, `${JSON.stringify({ ...translation, messages }, null, 2)}\n`);

  for (const [key, text] of Object.entries(translation.messages))
    if (!(key in messages)) console.log(`${tag}: removed "${key}", which was "${text}"`);
  for (const [key, { english }] of entries) {
    for (const fault of faultsIn(messages[key], english, translation.locale)) {
      console.error(`${tag}: "${key}" ${fault}`);
      process.exitCode = 1;
    }
  }
}
