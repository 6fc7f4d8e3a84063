import "./desk.css";
import { createSignal, type Element, lazy, onSettled, Show } from "solid-js";
import { Deferred } from "../../../ui/deferred.tsx";
import { IconButton } from "../../../ui/icon.tsx";
import { Sheet } from "../../../ui/sheet.tsx";
import * as m from "../messages.ts";
import type { PagesProps } from "./pages.tsx";

const Pages = lazy(() => import("./pages.tsx"));

/** The least room, in pixels, for a full-size board with the notebook beside it. */
const ROOMY = { width: 860, height: 520 };

interface DeskProps extends PagesProps {
  readonly open: boolean;
  /** The board. */
  readonly children: Element;
  onClose(): void;
}

/** The board and its notebook: side by side where there is room, and otherwise in a sheet. */
export function Desk(props: DeskProps): Element {
  const [roomy, setRoomy] = createSignal(false);
  let root: HTMLElement | undefined;
  onSettled(() => {
    const observer = new ResizeObserver(([{ contentRect }]) =>
      setRoomy(contentRect.width >= ROOMY.width && contentRect.height >= ROOMY.height),
    );
    if (root) observer.observe(root);
    return () => observer.disconnect();
  });
  const open = (): boolean => props.open && props.notebook.offered();
  const pages = (): Element => (
    <Deferred>
      <Pages
        notebook={props.notebook}
        view={props.view}
        voice={props.voice}
        wanted={props.wanted}
        lastAsked={props.lastAsked}
      />
    </Deferred>
  );

  function putAway(): void {
    root?.querySelector<HTMLElement>(".lit-notebook-button")?.focus();
    props.onClose();
  }

  return (
    <div class="lit-desk" ref={(element) => (root = element)}>
      <div class="lit-desk-board">{props.children}</div>
      <Show when={open() && roomy()}>
        <section class="lit-desk-notebook" aria-label={m.notebook()}>
          <header>
            <h2>{m.notebook()}</h2>
            <IconButton name="close" label={m.close()} onClick={putAway} />
          </header>
          {pages()}
        </section>
      </Show>
      <Sheet open={open() && !roomy()} title={m.notebook()} onClose={props.onClose}>
        {pages()}
      </Sheet>
    </div>
  );
}

export function NotebookButton(props: { readonly open: boolean; onClick(): void }): Element {
  return (
    <button
      type="button"
      class="button quiet lit-notebook-button"
      aria-expanded={props.open ? "true" : "false"}
      onClick={() => props.onClick()}
    >
      <svg class="glyph" viewBox="0 0 24 24" aria-hidden="true">
        <path d="M6 3h13v18H6ZM3 8h5M3 12h5M3 16h5M11 8h5M11 12h5" />
      </svg>
      <span>{m.notebook()}</span>
    </button>
  );
}
