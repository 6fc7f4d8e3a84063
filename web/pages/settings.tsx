import { refreshOnWake } from "../features/shell/refresh.ts";
import "../features/settings/settings.css";
import { type Element, For, Show } from "solid-js";
import { AppearanceSection } from "../features/settings/appearance.tsx";
import { AvatarSection } from "../features/settings/avatar.tsx";
import { DeletionSection, ExportSection } from "../features/settings/data.tsx";
import { DevicesSection } from "../features/settings/devices.tsx";
import { HolidaySection } from "../features/settings/holiday.tsx";
import { NameSection } from "../features/settings/name.tsx";
import { NotificationsSection } from "../features/settings/notifications.tsx";
import { PasskeysSection } from "../features/settings/passkeys.tsx";
import { RecoverySection } from "../features/settings/recovery.tsx";
import { Section, type SectionProps } from "../features/settings/section.tsx";
import { SleepSection } from "../features/settings/sleep.tsx";
import { createAttempt } from "../ui/attempt.ts";
import LanguageSwitch from "../features/shell/language-switch.tsx";
import { Page } from "../features/shell/page.tsx";
import { SessionGate } from "../features/shell/session-gate.tsx";
import { Problem } from "../ui/problem.tsx";
import * as m from "../features/settings/messages.ts";
import { rich } from "../ui/rich.tsx";
import { useClient } from "../client/index.ts";

const GROUPS = [
  { id: "notifications", title: m.notifications, sections: [NotificationsSection] },
  { id: "time-off", title: m.timeOff, sections: [SleepSection, HolidaySection] },
  { id: "language", title: m.language, sections: [LanguageSection] },
  { id: "appearance", title: m.appearance, sections: [AppearanceSection] },
  { id: "signing-in", title: m.signingIn, sections: [SigningIn] },
  {
    id: "account",
    title: m.account,
    sections: [NameSection, AvatarSection, BotsLink, ExportSection, DeletionSection],
  },
];

export default function SettingsPage(): Element {
  const client = useClient();
  return (
    <SessionGate>
      <Page title={m.settings()} banner={<h1>{m.settings()}</h1>}>
        <Show when={client.home()} fallback={<NoPlayer />}>
          {(known) => <Groups home={known()} />}
        </Show>
      </Page>
    </SessionGate>
  );
}

function Groups(props: SectionProps): Element {
  return (
    <div class="settings">
      <nav class="settings-nav" aria-label={m.settings()}>
        <For each={GROUPS}>{(group) => <a href={`#${group.id}`}>{group.title()}</a>}</For>
      </nav>
      <div class="settings-groups">
        <For each={GROUPS}>
          {(group) => (
            <div class="flow" id={group.id}>
              <For each={group.sections}>{(Part) => <Part home={props.home} />}</For>
            </div>
          )}
        </For>
      </div>
    </div>
  );
}

function SigningIn(): Element {
  const client = useClient();
  const { problem, attempt } = createAttempt();
  const load = (): void => void attempt(client.refreshAccount);
  refreshOnWake(load);
  return (
    <Show
      when={client.account()}
      fallback={
        <section class="panel flow" aria-label={m.devices()}>
          <h2>{m.devices()}</h2>
          <Show when={problem()} fallback={<p class="hint">{m.loading()}</p>}>
            <Problem text={problem()} />
            <button type="button" class="button" onClick={load}>
              {m.tryAgain()}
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

function LanguageSection(): Element {
  return (
    <Section id="languages" title={m.language()} problem={null}>
      <LanguageSwitch anchor="languages" />
    </Section>
  );
}

function BotsLink(): Element {
  return (
    <Section title={m.ownBots()} problem={null}>
      <a class="button" href="/bots">
        {m.yourBots()}
      </a>
    </Section>
  );
}

function NoPlayer(): Element {
  return (
    <div class="page-columns">
      <LanguageSection />
      <AppearanceSection />
      <p class="panel">
        {rich(m.noPlayer(), {
          start: (text) => <a href="/">{text}</a>,
          enter: (text) => <a href="/sign-in?next=/settings">{text}</a>,
        })}
      </p>
    </div>
  );
}
