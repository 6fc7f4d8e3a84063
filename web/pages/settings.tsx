import "../settings/settings.css";
import { type Element, For, Match, Show, Switch } from "solid-js";
import { home, refreshSession, session, sessionFailure } from "../net/session.ts";
import { HolidaySection } from "../settings/holiday.tsx";
import { SleepSection } from "../settings/sleep.tsx";
import { Failed, Waiting } from "../ui/notice.tsx";
import { Page } from "../ui/page.tsx";

const SECTIONS = [SleepSection, HolidaySection];

export default function SettingsPage(): Element {
  return (
    <Switch>
      <Match when={session().phase === "loading"}>
        <Waiting />
      </Match>
      <Match when={sessionFailure()}>
        {(message) => <Failed message={message()} onRetry={refreshSession} />}
      </Match>
      <Match when={true}>
        <Page title="Settings" banner={<h1>Settings</h1>}>
          <Show when={home()} fallback={<NoPlayer />}>
            {(known) => (
              <div class="settings">
                <For each={SECTIONS}>{(Section) => <Section home={known()} />}</For>
              </div>
            )}
          </Show>
        </Page>
      </Match>
    </Switch>
  );
}

function NoPlayer(): Element {
  return (
    <p class="panel">
      Settings appear once you have a name here. <a href="/">Start a game</a>, or open an
      invitation.
    </p>
  );
}
