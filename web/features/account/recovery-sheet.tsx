import { createSignal, type Element } from "solid-js";
import { ok, type Result } from "../../../shared/refusal.ts";
import { postRecovery } from "../../net/account-api.ts";
import { Icon } from "../../ui/icon.tsx";
import { saveFile } from "../../ui/save-file.ts";
import { ShareLink } from "../../ui/share-link.tsx";
import { Sheet } from "../../ui/sheet.tsx";
import { linkTo } from "./links.ts";
import { refreshAccount } from "./store.ts";

/** Makes a recovery link, which voids any earlier one. */
export async function newRecoveryLink(): Promise<Result<string>> {
  const result = await postRecovery();
  if (!result.ok) return result;
  void refreshAccount();
  return ok(linkTo({ kind: "recovery", text: result.value.secret }));
}

/** Shows a new recovery link, for the only time: the server keeps just its hash. */
export function RecoverySheet(props: { readonly link: string | null; onClose(): void }): Element {
  return (
    <Sheet open={props.link !== null} title="Your recovery link" onClose={() => props.onClose()}>
      <Keeping link={props.link ?? ""} />
    </Sheet>
  );
}

function Keeping(props: { readonly link: string }): Element {
  // A toast would lie behind the sheet.
  const [outcome, setOutcome] = createSignal("It is shown only this once.");

  function save(): void {
    const text = `Open this link to get your Longline games back. Keep it to yourself.\n\n${props.link}\n`;
    saveFile("longline-recovery.txt", "text/plain", text);
    setOutcome("Look for longline-recovery.txt in your downloads.");
  }

  return (
    <div class="flow">
      <p>
        Keep it somewhere that outlasts this device, such as a password manager or an email to
        yourself. <strong>Anyone who has it can play as you.</strong>
      </p>
      <ShareLink
        link={props.link}
        label="Recovery link"
        hint="It signs you in on any device."
        message="My Longline recovery link"
        copied="Copied. Now paste it somewhere safe."
        onWord={setOutcome}
      >
        <button type="button" class="button" onClick={save}>
          <Icon name="save" /> Save
        </button>
      </ShareLink>
      <p class="hint" role="status">
        {outcome()}
      </p>
    </div>
  );
}
