import "./styles/tokens.css";
import "./styles/base.css";
import "./styles/controls.css";
import { render } from "@solidjs/web";
import { App, showReport } from "./app.tsx";
import { followLinks, loadAtNextLink } from "./ui/navigation.ts";
import { CHOSEN_LANGUAGE, LANGUAGE_COOKIE } from "../shared/wording/editions.ts";
import { language } from "../shared/wording/language.ts";
import { browserPlatform } from "./client/browser.ts";
import { followIdentity } from "./client/identity.ts";
import { recall, remember, storedKeys } from "./ui/stored.ts";
import { followDeployments } from "./features/shell/deployments.ts";
import { ignoreSecondTaps } from "./ui/second-tap.ts";
import { surviveTranslators } from "./ui/translator.ts";

function declareLanguage(): void {
  const { tag, dir } = language();
  Object.assign(document.documentElement, { lang: tag, dir });
  // The cookie is shared, so every tab must be in one language.
  addEventListener("storage", ({ key }) => key === CHOSEN_LANGUAGE && location.reload());
  // A tab that slept through the change, or could not fetch its edition, catches up later.
  platform.on("wake", () => (recall(CHOSEN_LANGUAGE) ?? tag) !== tag && loadAtNextLink());
  try {
    document.cookie = `${LANGUAGE_COOKIE}=${tag}; Path=/; Max-Age=31536000; SameSite=Lax`;
  } catch {
    // A browser that refuses cookies still names the language in each request.
  }
}

/** Only Safari's installed apps are `standalone`. */
async function settleDevice(): Promise<void> {
  if ("standalone" in navigator && navigator.standalone)
    await (await import("./client/installed-app.ts")).separateFromSafari(platform);
}

const platform = browserPlatform({ get: recall, set: remember, keys: storedKeys });
declareLanguage();
followLinks();
ignoreSecondTaps();
surviveTranslators();
void Promise.allSettled([settleDevice()]).then(() => {
  followDeployments(platform);
  const client = followIdentity(platform, showReport);
  render(() => <App client={client()} />, document.body);
});
