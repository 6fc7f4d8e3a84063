import { createSignal, type Element, Show } from "solid-js";
import type { Result } from "../../../shared/refusal.ts";
import { Icon } from "../../ui/icon.tsx";
import { saveFile } from "../../ui/sharing/save-file.ts";
import { ShareLink } from "../../ui/sharing/share-link.tsx";
import { Sheet } from "../../ui/sheet.tsx";
import { linkTo } from "./links.ts";
import * as m from "./recovery.messages.ts";
import { rich } from "../../ui/rich.tsx";
import { postRecovery } from "../../client/account.ts";
import { useClient } from "../../client/index.ts";

const FILE = "longline-recovery.txt";

/** A new recovery link. The server keeps just its hash, so the page holds it for as long as it can. */
interface NewLink {
  link(): string | null;
  open(): boolean;
  setOpen(open: boolean): void;
  /** Makes a link, which voids any earlier one, and shows it. */
  make(): Promise<Result<unknown>>;
}

export function createNewLink(): NewLink {
  const client = useClient();
  const [link, setLink] = createSignal<string | null>(null);
  const [open, setOpen] = createSignal(false);

  async function make(): Promise<Result<unknown>> {
    const result = await postRecovery(client.api);
    if (!result.ok) return result;

    setLink(linkTo({ kind: "recovery", text: result.value.secret }));
    setOpen(true);
    void client.refreshAccount();
    return result;
  }

  return { link, open, setOpen, make };
}

/** Shows a new link, and leaves a way back to it for whoever closes it too soon. */
export function RecoverySheet(props: { readonly made: NewLink }): Element {
  return (
    <Show when={props.made.link()}>
      {(link) => (
        <>
          <button type="button" class="button" onClick={() => props.made.setOpen(true)}>
            {m.showAgain()}
          </button>
          <Sheet
            open={props.made.open()}
            title={m.title()}
            onClose={() => props.made.setOpen(false)}
          >
            <LinkToKeep link={link()} />
          </Sheet>
        </>
      )}
    </Show>
  );
}

function LinkToKeep(props: { readonly link: string }): Element {
  // A toast would lie behind the sheet.
  const [outcome, setOutcome] = createSignal(m.shownOnce());

  function save(): void {
    const text = `${m.fileText()}\n\n${props.link}\n`;
    saveFile(FILE, "text/plain", text);
    setOutcome(m.lookInDownloads({ file: FILE }));
  }

  return (
    <div class="flow">
      <p>{rich(m.keepItSafe())}</p>
      <ShareLink
        link={props.link}
        label={m.label()}
        hint={m.hint()}
        message={m.shareText()}
        copied={m.copied()}
        onWord={setOutcome}
      >
        <button type="button" class="button" onClick={save}>
          <Icon name="save" /> {m.save()}
        </button>
      </ShareLink>
      <p class="hint" role="status">
        {outcome()}
      </p>
    </div>
  );
}
