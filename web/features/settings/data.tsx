import { createSignal, type Element, Show } from "solid-js";
import { leave } from "../account/leaving.ts";
import { deleteAccount, getExport } from "../../net/account-api.ts";
import { createAttempt } from "../../ui/attempt.ts";
import { ConfirmSheet } from "../../ui/confirm-sheet.tsx";
import { saveFile } from "../../ui/save-file.ts";
import { Section, type SectionProps } from "./section.tsx";

export function ExportSection(): Element {
  const { problem, attempt } = createAttempt();

  async function download(): Promise<void> {
    const data = await attempt(getExport);
    if (data) saveFile("longline.json", "application/json", JSON.stringify(data, null, 1));
  }

  return (
    <Section title="Your data" problem={problem()}>
      <p>One JSON file, with your settings, devices and games. Nothing in it can sign anyone in.</p>
      <button type="button" class="button" onClick={download}>
        Download my data
      </button>
    </Section>
  );
}

export function DeletionSection(props: SectionProps): Element {
  const [asking, setAsking] = createSignal(false);
  const unfinished = (): number => props.home.games.filter((game) => game.status !== "over").length;

  return (
    <Section title="Delete account" problem={null}>
      <p>
        Bots take your seats, your name is removed from your games, and every device is signed out.
      </p>
      <button type="button" class="button danger" onClick={() => setAsking(true)}>
        Delete my account
      </button>
      <ConfirmSheet
        open={asking()}
        title="Delete your account?"
        action="Delete for good"
        danger
        onConfirm={() => leave(deleteAccount, "Your account is deleted.")}
        onClose={() => setAsking(false)}
      >
        <Show when={unfinished() > 0}>
          You will leave {unfinished()} unfinished {unfinished() === 1 ? "game" : "games"}.{" "}
        </Show>
        This cannot be undone, even with a recovery link or a passkey.
      </ConfirmSheet>
    </Section>
  );
}
