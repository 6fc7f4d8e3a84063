import "./styles/tokens.css";
import "./styles/base.css";
import "./styles/controls.css";
import { render } from "@solidjs/web";
import { App, showReport } from "./app.tsx";
import { followLinks } from "./ui/navigation.ts";
import { setLanguage } from "../shared/wording/language.ts";
import { browserPlatform } from "./client/browser.ts";
import { followIdentity } from "./client/identity.ts";
import { recall, remember, storedKeys } from "./ui/stored.ts";
import { followDeployments } from "./features/shell/deployments.ts";
import { ignoreSecondTaps } from "./ui/second-tap.ts";
import { surviveTranslators } from "./ui/translator.ts";

/** Nearly every English browser is spared the download; `en-XA` is the pseudo-language. */
async function chooseLanguage(): Promise<void> {
  if (/^en(?!-XA)\b/i.test(navigator.language)) return;
  const languages = await import("../shared/wording/languages.ts").catch(() => null);
  if (!languages) return;
  const chosen = languages.languageFor(...navigator.languages);
  setLanguage(chosen);
  document.documentElement.lang = chosen.tag;
}

/** Only Safari's installed apps are `standalone`. */
async function settleDevice(): Promise<void> {
  if ("standalone" in navigator && navigator.standalone)
    await (await import("./client/installed-app.ts")).separateFromSafari(platform);
}

followLinks();
ignoreSecondTaps();
surviveTranslators();
const platform = browserPlatform({ get: recall, set: remember, keys: storedKeys });
void Promise.allSettled([chooseLanguage(), settleDevice()]).then(() => {
  followDeployments(platform);
  const client = followIdentity(platform, showReport);
  render(() => <App client={client()} />, document.body);
});
