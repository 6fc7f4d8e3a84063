import { createSignal, type Element, lazy, Loading, Show } from "solid-js";
import type { ClubView } from "../../../shared/protocol/club.ts";
import { Icon } from "../../ui/icon.tsx";
import { ShareLink } from "../../ui/sharing/share-link.tsx";
import * as m from "./invitation.messages.ts";

const QrCode = lazy(() => import("../../ui/sharing/qr-code.tsx"));

/** The club's link, and every way of getting it to the group. */
export default function Invitation(props: { readonly club: ClubView }): Element {
  const [word, setWord] = createSignal("");
  const [withCode, setWithCode] = createSignal(false);
  const link = (): string =>
    `${location.origin}/c/${props.club.id}${props.club.key ? `?key=${props.club.key}` : ""}`;
  return (
    <div class="flow">
      <ShareLink
        link={link()}
        label={m.link()}
        hint={m.hint()}
        message={m.joinUs({ club: props.club.name })}
        copied={m.copied()}
        onWord={setWord}
      >
        <button
          type="button"
          class="button"
          aria-expanded={withCode() ? "true" : "false"}
          onClick={() => setWithCode(!withCode())}
        >
          <Icon name="code" /> {m.qrCode()}
        </button>
      </ShareLink>
      <p class={["hint", { "visually-hidden": !word() }]} aria-live="polite">
        {word()}
      </p>
      <Show when={withCode()}>
        <div class="qr-code">
          <Loading>
            <QrCode text={link()} label={m.qrCodeLabel()} />
          </Loading>
        </div>
      </Show>
    </div>
  );
}
