import { createSignal, type Element, lazy, Loading } from "solid-js";
import { Icon } from "../../ui/icon.tsx";
import { Sheet } from "../../ui/sheet.tsx";
import { toast } from "../../ui/toast.tsx";
import { ShareLink } from "../../ui/share-link.tsx";

const QrCode = lazy(() => import("../../ui/qr-code.tsx"));

/** The table's link, and every way of getting it to a friend. */
export function Invitation(props: { readonly id: string; readonly title: string }): Element {
  const [codeOpen, setCodeOpen] = createSignal(false);
  const link = (): string => `${location.origin}/g/${props.id}`;

  return (
    <>
      <h2>Invite your friends</h2>
      <ShareLink
        link={link()}
        label="Invitation link"
        hint="Anyone with this link can take a free seat, or watch."
        message={`Play ${props.title} with me on Longline.`}
        copied="The link is copied. Send it to your friends."
        onWord={toast}
      >
        <button type="button" class="button" onClick={() => setCodeOpen(true)}>
          <Icon name="code" /> QR code
        </button>
      </ShareLink>
      <Sheet open={codeOpen()} title="Scan to join" onClose={() => setCodeOpen(false)}>
        <div class="lobby-code">
          <Loading>
            <QrCode text={link()} label="QR code of the invitation link" />
          </Loading>
        </div>
      </Sheet>
    </>
  );
}
