import { createSignal, type Element } from "solid-js";
import { leave } from "../account/identity.ts";
import { createAttempt } from "../../ui/attempt.ts";
import { ConfirmSheet } from "../../ui/confirm-sheet.tsx";
import { saveFile } from "../../ui/sharing/save-file.ts";
import { Section, type SectionProps } from "./section.tsx";
import * as m from "./messages.ts";
import { deleteAccount, getExport } from "../../client/account.ts";
import { useClient } from "../../client/index.ts";

export function ExportSection(): Element {
  const client = useClient();
  const { problem, attempt } = createAttempt();

  async function download(): Promise<void> {
    const data = await attempt(() => getExport(client.api));
    if (data) saveFile("longline.json", "application/json", JSON.stringify(data, null, 1));
  }

  return (
    <Section title={m.yourData()} problem={problem()}>
      <p>{m.aboutData()}</p>
      <button type="button" class="button" onClick={download}>
        {m.download()}
      </button>
    </Section>
  );
}

export function DeletionSection(props: SectionProps): Element {
  const client = useClient();
  const [asking, setAsking] = createSignal(false);
  const unfinished = (): number => props.home.games.filter((game) => game.status !== "over").length;

  return (
    <Section title={m.deletion()} problem={null}>
      <p>{m.aboutDeletion()}</p>
      <button type="button" class="button danger" onClick={() => setAsking(true)}>
        {m.deleteMine()}
      </button>
      <ConfirmSheet
        open={asking()}
        title={m.askToDelete()}
        action={m.deleteForGood()}
        danger
        onConfirm={() => leave(client, () => deleteAccount(client.api), m.deleted())}
        onClose={() => setAsking(false)}
      >
        {m.deletionWarning({ games: unfinished() })}
      </ConfirmSheet>
    </Section>
  );
}
