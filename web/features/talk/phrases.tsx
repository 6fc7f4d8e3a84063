import { type Element, For } from "solid-js";
import type { Seat } from "../../../shared/game.ts";
import { type Phrase, phraseInWords, PHRASES } from "../../../shared/phrases.ts";
import { listed } from "../../../shared/voice.ts";
import { requestId, type Talk } from "../../client/index.ts";
import { createAttempt } from "../../ui/attempt.ts";
import { Problem } from "../../ui/problem.tsx";
import { type Visit, voiceOf } from "../visit/visit.ts";
import * as m from "./messages.ts";

/** What takes the place of the chat's field among strangers. */
export function Phrases(props: { readonly talk: Talk }): Element {
  const { problem, attempt } = createAttempt();
  /** A phrase that may have got through keeps its id, and so is said once. */
  const unanswered = new Map<Phrase, string>();

  async function say(phrase: Phrase): Promise<void> {
    const { talk } = props;
    const id = unanswered.get(phrase) ?? requestId();
    unanswered.set(phrase, id);
    if (await attempt(() => talk.send("phrase", { id, phrase }))) unanswered.delete(phrase);
  }

  return (
    <>
      <Problem text={problem()} />
      <fieldset class="chat-phrases" aria-label={m.setPhrases()}>
        <For each={PHRASES}>
          {(phrase) => (
            <button type="button" class="button" onClick={() => say(phrase)}>
              {phraseInWords(phrase)}
            </button>
          )}
        </For>
      </fieldset>
    </>
  );
}

/** Who has agreed to more than set phrases, and the button that gives or takes back one's own word. */
export function FreeChat(props: {
  readonly visit: Visit;
  readonly yetToAgree: readonly Seat[];
}): Element {
  const { problem, attempt } = createAttempt();
  const hasAgreed = (): boolean => props.yetToAgree.every((seat) => seat !== props.visit.scene.you);

  function standing(): string {
    const { scene } = props.visit;
    const awaited = props.yetToAgree.map((seat) => voiceOf(scene).names[seat]);
    if (awaited.length === 0) return m.chatIsFree();
    if (hasAgreed()) return m.awaitingAgreement({ names: listed(awaited) });
    const people = scene.seats.filter((one) => one.kind === "person" && !one.bot);
    return awaited.length === 1 && people.length > 1 ? m.othersAgree() : m.phrasesOnly();
  }

  function toggle(): void {
    const { talk } = props.visit.connection;
    const agree = !hasAgreed();
    void attempt(() => talk.send("free-chat", { agree }));
  }

  return (
    <div class="chat-agreement">
      <p class="hint" role="status">
        {standing()}
      </p>
      <button type="button" class="button quiet" onClick={toggle}>
        {hasAgreed() ? m.phrasesAgain() : m.agreeToChat()}
      </button>
      <Problem text={problem()} />
    </div>
  );
}
