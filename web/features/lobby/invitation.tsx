import { createSignal, type Element, lazy, Loading, Show } from "solid-js";
import { Optional } from "../../ui/deferred.tsx";
import { Icon } from "../../ui/icon.tsx";
import { Sheet } from "../../ui/sheet.tsx";
import { toast } from "../../ui/toast.tsx";
import { ShareLink } from "../../ui/sharing/share-link.tsx";
import type { Visit } from "../visit/visit.ts";
import * as m from "./messages.ts";

const InviteKnown = lazy(() => import("./invite-known.tsx"));
const QrCode = lazy(() => import("../../ui/sharing/qr-code.tsx"));

const THIS_MACHINE = /^((.+\.)?localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/;

/** The table's link, and every way of getting it to a friend. */
export function Invitation(props: { readonly visit: Visit }): Element {
  const [codeOpen, setCodeOpen] = createSignal(false);
  const link = (): string => `${location.origin}/g/${props.visit.scene.id}`;

  return (
    <>
      <h2>{m.inviteFriends()}</h2>
      <ShareLink
        link={link()}
        label={m.link()}
        hint={m.linkHint()}
        message={m.linkMessage({ game: props.visit.ui.rulebook.title })}
        copied={m.linkCopied()}
        onWord={toast}
      >
        <button type="button" class="button" onClick={() => setCodeOpen(true)}>
          <Icon name="code" /> {m.qrCode()}
        </button>
      </ShareLink>
      <Show when={THIS_MACHINE.test(location.hostname)}>
        <p class="hint" role="note">
          {m.linkIsLocal()}
        </p>
      </Show>
      <Optional>
        <InviteKnown visit={props.visit} />
      </Optional>
      <Sheet open={codeOpen()} title={m.scanToJoin()} onClose={() => setCodeOpen(false)}>
        <div class="qr-code">
          <Loading>
            <QrCode text={link()} label={m.qrCodeLabel()} />
          </Loading>
        </div>
      </Sheet>
    </>
  );
}
