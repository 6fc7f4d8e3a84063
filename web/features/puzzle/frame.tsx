import "./frame.css";
import { type Element, Repeat, Show } from "solid-js";
import { Icon } from "../../ui/icon.tsx";
import { Page } from "../shell/page.tsx";
import * as m from "./messages.ts";

interface PuzzleFrameProps {
  readonly title: string;
  /** Says which puzzle this is, above the question. */
  readonly caption: string;
  readonly question: string;
  /** What the question is about, such as a card. */
  readonly picture?: Element;
  readonly difficulty?: { readonly level: number; readonly of: number };
  readonly children: Element;
}

/** The page round any puzzle: its question lies on the water, and its evidence below. */
export function PuzzleFrame(props: PuzzleFrameProps): Element {
  return (
    <Page
      title={props.title}
      banner={
        <div class="puzzle-banner">
          {props.picture}
          <div>
            <p>
              {props.caption}
              <Show when={props.difficulty}>
                {(hard) => (
                  <span class="puzzle-level" role="img" aria-label={m.difficulty(hard())}>
                    <Repeat count={hard().of}>
                      {(at) => <i class={{ reached: at < hard().level }} />}
                    </Repeat>
                  </span>
                )}
              </Show>
            </p>
            <h1>{props.question}</h1>
          </div>
        </div>
      }
    >
      {props.children}
    </Page>
  );
}

interface VerdictProps {
  readonly right: boolean;
  /** The answer, in a sentence. */
  readonly answer: string;
  /** What to do next. */
  readonly children: Element;
}

export function Verdict(props: VerdictProps): Element {
  return (
    <section class={["panel flow puzzle-verdict", { right: props.right }]}>
      <header>
        <Icon name={props.right ? "check" : "close"} />
        <div>
          <h2 tabindex={-1}>{props.right ? m.right() : m.wrong()}</h2>
          <p>{props.answer}</p>
        </div>
      </header>
      {props.children}
    </section>
  );
}

/** For the handler of an answer or a new puzzle, whose button is about to leave the page. */
export function showNext(part: "verdict" | "question"): void {
  requestAnimationFrame(() => {
    const target = part === "verdict" ? ".puzzle-verdict h2" : "main";
    document.querySelector<HTMLElement>(target)?.focus({ preventScroll: true });
    scrollTo(0, 0);
  });
}
