import type { AccountView } from "../../../shared/protocol/account.ts";
import * as m from "./signing-in.messages.ts";

/** Names a device, or the one that made a passkey. The server's own `label` is in English. */
export function deviceName({
  browser,
  system,
}: Pick<AccountView["devices"][number], "browser" | "system">): string {
  if (browser === null) return system ? m.programOn({ system }) : m.program();
  if (browser === "other") return system ? m.someBrowserOn({ system }) : m.someBrowser();
  return system ? m.browserOn({ browser, system }) : browser;
}
