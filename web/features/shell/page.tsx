import "./page.css";
import { createSignal, type Element, lazy, Show } from "solid-js";
import { seatFragment } from "./sign-in-address.ts";
import { address } from "../../ui/navigation.ts";
import { createTitle, takeFocus } from "./title.ts";
import { Icon } from "../../ui/icon.tsx";
import { Deferred } from "../../ui/deferred.tsx";
import { Sheet } from "../../ui/sheet.tsx";
import * as m from "./messages.ts";
import { useClient } from "../../client/index.ts";

const LanguageSwitch = lazy(() => import("./language-switch.tsx"));

interface PageProps {
  readonly title?: string;
  /** The heading and whatever else lies on the water at the top. */
  readonly banner?: Element;
  readonly children: Element;
}

const swell = (height: number): string => `M0 ${height}q75-22 150 0${"t150 0".repeat(15)}V48H0Z`;

/** The frame of every page but the table: open water, a line of surf, and the content on the shore. */
export function Page(props: PageProps): Element {
  const client = useClient();
  createTitle(() => props.title);
  return (
    <div class="page">
      <header class="page-top">
        <div class="page-width">
          <a class="page-brand" href="/">
            <img src="/icons/logo.svg" alt="" width="36" height="36" />
            {m.brand()}
          </a>
          <Show when={client.player()} fallback={<NewcomerLinks />}>
            {(me) => (
              <a class="page-player" href="/settings">
                <bdi>{me().name}</bdi>
                <span class="visually-hidden">{m.settingsAside()}</span>
                <Icon name="settings" />
              </a>
            )}
          </Show>
        </div>
      </header>
      <main tabindex={-1} ref={takeFocus}>
        <div class="page-water">
          <div class="page-width page-banner">{props.banner}</div>
          <svg
            class="page-surf"
            viewBox="0 0 2400 48"
            preserveAspectRatio="xMidYMax slice"
            aria-hidden="true"
          >
            <path d={swell(16)} opacity="0.18" transform="translate(-90) scale(1.1 1)" />
            <path d={swell(25)} opacity="0.35" transform="translate(-170) scale(1.2 1)" />
            <path d={swell(35)} />
          </svg>
        </div>
        <div class="page-width page-content">{props.children}</div>
      </main>
    </div>
  );
}

function NewcomerLinks(): Element {
  const client = useClient();
  const [choosing, setChoosing] = createSignal(false);
  return (
    <Show when={client.session().phase === "newcomer"}>
      <Sheet open={choosing()} title={m.language()} onClose={() => setChoosing(false)}>
        <Deferred>
          <LanguageSwitch />
        </Deferred>
      </Sheet>
      <div class="page-links">
        <Show when={!address().startsWith("/sign-in")}>
          <a
            class="page-player"
            href={
              address() === "/"
                ? "/sign-in"
                : `/sign-in?next=${encodeURIComponent(address())}${seatFragment()}`
            }
          >
            {m.signIn()}
          </a>
        </Show>
        <button
          type="button"
          class="page-player"
          aria-label={m.language()}
          onClick={() => setChoosing(true)}
        >
          <Icon name="language" />
        </button>
        <a class="page-player" href="/settings" aria-label={m.settings()}>
          <Icon name="settings" />
        </a>
      </div>
    </Show>
  );
}
