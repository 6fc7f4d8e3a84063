import "../features/settings/settings.css";
import { createEffect, createMemo, type Element, For, Show } from "solid-js";
import { account, refreshAccount } from "../features/account/store.ts";
import { home } from "../net/session.ts";
import { onWake } from "../net/wake.ts";
import { AppearanceSection } from "../features/settings/appearance.tsx";
import { DeletionSection, ExportSection } from "../features/settings/data.tsx";
import { DevicesSection } from "../features/settings/devices.tsx";
import { HolidaySection } from "../features/settings/holiday.tsx";
import { NameSection } from "../features/settings/name.tsx";
import { NotificationsSection } from "../features/settings/notifications.tsx";
import { PasskeysSection } from "../features/settings/passkeys.tsx";
import { RecoverySection } from "../features/settings/recovery.tsx";
import type { SectionProps } from "../features/settings/section.tsx";
import { SleepSection } from "../features/settings/sleep.tsx";
import { createAttempt } from "../ui/attempt.ts";
import { Page } from "../features/shell/page.tsx";
import { SessionGate } from "../features/shell/session-gate.tsx";
import { Problem } from "../ui/problem.tsx";

const GROUPS = [
  { id: "notifications", title: "Notifications", sections: [NotificationsSection] },
  { id: "time-off", title: "Time off", sections: [SleepSection, HolidaySection] },
  { id: "appearance", title: "Sound and colour", sections: [AppearanceSection] },
  { id: "signing-in", title: "Signing in", sections: [SigningIn] },
  { id: "account", title: "Account", sections: [NameSection, ExportSection, DeletionSection] },
];

export default function SettingsPage(): Element {
  return (
    <SessionGate>
      <Page title="Settings" banner={<h1>Settings</h1>}>
        <Show when={home()} fallback={<NoPlayer />}>
          {(known) => <Groups home={known()} />}
        </Show>
      </Page>
    </SessionGate>
  );
}

function Groups(props: SectionProps): Element {
  return (
    <div class="settings">
      <nav class="settings-nav" aria-label="Settings">
        <For each={GROUPS}>{(group) => <a href={`#${group.id}`}>{group.title}</a>}</For>
      </nav>
      <div class="settings-groups">
        <For each={GROUPS}>
          {(group) => (
            <div class="flow" id={group.id}>
              <For each={group.sections}>{(Section) => <Section home={props.home} />}</For>
            </div>
          )}
        </For>
      </div>
    </div>
  );
}

function SigningIn(props: SectionProps): Element {
  const { problem, attempt } = createAttempt();
  const load = (): void => void attempt(refreshAccount);
  const playerId = createMemo(() => props.home.player.id);
  createEffect(playerId, () => {
    load();
    return onWake(load);
  });
  return (
    <Show
      when={account()}
      fallback={
        <section class="panel flow" aria-label="Devices">
          <h2>Devices</h2>
          <Show when={problem()} fallback={<p class="hint">Loading…</p>}>
            <Problem text={problem()} />
            <button type="button" class="button" onClick={load}>
              Try again
            </button>
          </Show>
        </section>
      }
    >
      {(view) => (
        <>
          <DevicesSection account={view()} />
          <RecoverySection account={view()} />
          <PasskeysSection account={view()} />
        </>
      )}
    </Show>
  );
}

function NoPlayer(): Element {
  return (
    <div class="page-columns">
      <AppearanceSection />
      <p class="panel">
        More settings appear once you have a name here. <a href="/">Start a game</a>, open an
        invitation, or <a href="/sign-in?next=/settings">sign in</a>.
      </p>
    </div>
  );
}
