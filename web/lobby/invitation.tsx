import { createSignal, type Element, lazy, Loading, Show } from "solid-js";
import { Icon } from "../ui/icon.tsx";
import { Sheet } from "../ui/sheet.tsx";
import { toast } from "../ui/toast.tsx";

const QrCode = lazy(() => import("./qr-code.tsx"));

/** The table's link, and every way of getting it to a friend. */
export function Invitation(props: { readonly id: string; readonly title: string }): Element {
  const [codeOpen, setCodeOpen] = createSignal(false);
  const link = (): string => `${location.origin}/g/${props.id}`;
  let field: HTMLInputElement | undefined;

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(link());
      toast("The link is copied. Send it to your friends.");
    } catch {
      field?.select();
      toast("This browser would not copy. The link is selected, so you can copy it yourself.");
    }
  }

  async function share(): Promise<void> {
    try {
      await navigator.share({ text: `Play ${props.title} with me on Longline.`, url: link() });
    } catch (error) {
      const cancelled = error instanceof DOMException && error.name === "AbortError";
      if (!cancelled) await copy();
    }
  }

  return (
    <>
      <h2>Invite your friends</h2>
      <label class="field">
        <span class="hint">Anyone with this link can take a free seat, or watch.</span>
        <input
          class="input"
          aria-label="Invitation link"
          readonly
          value={link()}
          ref={(element) => (field = element)}
          onFocus={(event) => event.currentTarget.select()}
        />
      </label>
      <div class="button-row">
        <Show when={"share" in navigator}>
          <button type="button" class="button primary" onClick={share}>
            <Icon name="share" /> Share
          </button>
        </Show>
        <button
          type="button"
          class={["button", { primary: !("share" in navigator) }]}
          onClick={copy}
        >
          <Icon name="copy" /> Copy link
        </button>
        <button type="button" class="button" onClick={() => setCodeOpen(true)}>
          <Icon name="code" /> QR code
        </button>
      </div>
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
