import "../features/account/account.css";
import { createEffect, createMemo, createSignal, type Element, onSettled, Show } from "solid-js";
import type { SignedIn } from "../../shared/protocol/account.ts";
import type { Result } from "../../shared/refusal.ts";
import { Handover } from "../features/account/handover.tsx";
import { destination, keyIn, linkTo } from "../features/account/links.ts";
import { LinkWay, WaysIn } from "../features/account/ways-in.tsx";
import { seatFragment } from "../features/shell/sign-in-address.ts";
import { navigate } from "../ui/navigation.ts";
import { Waiting } from "../features/shell/fallbacks.tsx";
import { Page } from "../features/shell/page.tsx";
import { recallInTab, rememberInTab } from "../ui/tab-stored.ts";
import { toast } from "../ui/toast.tsx";
import * as m from "../features/account/sign-in.messages.ts";
import { type Api, useClient } from "../client/index.ts";
import { hasLastingWayIn } from "../features/account/identity.ts";

/** A link leaves the address, so the tab keeps it while it is on show: a change of language reloads the page. */
const LINK = "sign-in-link";

export default function SignInPage(props: {
  readonly next: string | null;
  readonly fragment: string;
}): Element {
  const client = useClient();
  const [link, setLink] = createSignal(() => keyIn(props.fragment) ?? keyIn(recallInTab(LINK)));
  const [wish, setWish] = createSignal<boolean | null>(null);
  const guestId = createMemo(() => client.player()?.id);
  createEffect(link, (key) => {
    rememberInTab(LINK, key ? linkTo(key) : "");
    return () => rememberInTab(LINK, "");
  });
  createEffect(guestId, (id) => {
    if (id) void client.refreshAccount();
  });
  onSettled(() => {
    const onHashChange = (): void => {
      setLink(keyIn(location.hash));
      dropFragment();
    };
    dropFragment();
    addEventListener("hashchange", onHashChange);
    return () => removeEventListener("hashchange", onHashChange);
  });

  /** A link's secret begins with its player's id. To use one's own hands nothing over. */
  const isOwnLink = (): boolean => link()?.text.startsWith(`${guestId()}-`) ?? false;

  function merge(): boolean | undefined {
    const guest = client.account();
    if (!guest || (guest.devices.length === 1 && !hasLastingWayIn(guest))) return undefined;
    return wish() ?? guest.devices.length === 1;
  }

  function atRisk(): boolean {
    const guest = client.account();
    return guest !== null && !hasLastingWayIn(guest);
  }

  async function signIn(
    request: (api: Api, merge: boolean | undefined) => Promise<Result<SignedIn>>,
  ): Promise<Result<SignedIn>> {
    const result = await request(client.api, merge());
    if (!result.ok) return result;
    await client.switchPlayer();
    navigate(destination(props.next) + seatFragment());
    toast(m.signedInAs({ name: result.value.player.name }));
    return result;
  }

  return (
    <Show when={client.session().phase !== "loading"} fallback={<Waiting />}>
      <Page
        title={m.signIn()}
        banner={
          <>
            <h1>{m.signIn()}</h1>
            <p>{m.lead()}</p>
          </>
        }
      >
        <div class={["flow", { "account-narrow": link() !== null }]}>
          <Show when={!isOwnLink() && client.player()}>
            {(guest) => (
              <Handover
                name={guest().name}
                merge={merge()}
                atRisk={atRisk()}
                hasEmail={Boolean(client.account()?.email?.address)}
                playing={client.home()?.games.some((game) => game.status === "playing") ?? false}
                onChange={setWish}
              />
            )}
          </Show>
          <div class="account-ways">
            <Show when={link()} keyed fallback={<WaysIn signIn={signIn} />}>
              {(key) => (
                <div class="flow">
                  <LinkWay link={key} signIn={signIn} />
                  <button type="button" class="button quiet" onClick={() => setLink(null)}>
                    {m.anotherWay()}
                  </button>
                </div>
              )}
            </Show>
          </div>
        </div>
      </Page>
    </Show>
  );
}

/** Keeps a sign-in link's secret out of the address bar, and out of wherever the back button leads. */
function dropFragment(): void {
  history.replaceState(null, "", location.pathname + location.search + seatFragment());
}
