import { Face } from "../faces.tsx";
import "../list.css";
import { createMemo, createSignal, type Element, For, Show } from "solid-js";
import type { MemberView } from "../../../../shared/protocol/club.ts";
import { language } from "../../../../shared/wording/language.ts";
import type { ClubActions } from "../../../client/club/club.ts";
import { createAttempt } from "../../../ui/attempt.ts";
import { ConfirmSheet } from "../../../ui/confirm-sheet.tsx";
import { Icon } from "../../../ui/icon.tsx";
import { Problem } from "../../../ui/problem.tsx";
import { Sheet } from "../../../ui/sheet.tsx";
import { organiser } from "../messages.ts";
import * as m from "./messages.ts";
import { type ClubVisit, memberNumbered } from "../visit.ts";

/** Every member, each of whom opens what can be done about them, and those who are barred. */
export function MemberTools(props: { readonly visit: ClubVisit }): Element {
  const [chosen, choose] = createSignal<number | null>(null);
  const member = createMemo(() => memberNumbered(props.visit.club, chosen()));
  const byName = createMemo(() =>
    props.visit.club.members.toSorted((a, b) => a.label.localeCompare(b.label, language().locale)),
  );
  const { attempt, problem } = createAttempt();
  function unbar(n: number): void {
    const { connection } = props.visit;
    void attempt(() => connection.act("unbar", { member: n }));
  }
  return (
    <div class="flow">
      <ul class="bare-list club-list">
        <For each={byName()} keyed={(one) => one.n}>
          {(one) => (
            <li>
              <button type="button" onClick={() => choose(one().n)}>
                <Face member={one()} />
                <span>
                  <bdi>{one().label}</bdi>
                  <Show when={one().organiser}>
                    <span class="hint">{organiser()}</span>
                  </Show>
                </span>
                <Icon name="next" />
              </button>
            </li>
          )}
        </For>
      </ul>
      <Show when={props.visit.club.barred.length > 0}>
        <h3>{m.barred()}</h3>
        <ul class="bare-list club-list">
          <For each={props.visit.club.barred} keyed={(one) => one.n}>
            {(one) => (
              <li>
                <span>
                  <bdi>{one().name}</bdi>
                </span>
                <button type="button" class="button" onClick={() => unbar(one().n)}>
                  {m.unbar()}
                </button>
              </li>
            )}
          </For>
        </ul>
      </Show>
      <Problem text={problem()} />
      <Sheet
        open={member() !== undefined}
        title={member()?.label ?? ""}
        onClose={() => choose(null)}
      >
        <Show when={member()}>
          {(one) => (
            <MemberActions visit={props.visit} member={one()} onDone={() => choose(null)} />
          )}
        </Show>
      </Sheet>
    </div>
  );
}

function MemberActions(props: {
  readonly visit: ClubVisit;
  readonly member: MemberView;
  onDone(): void;
}): Element {
  const { attempt, problem } = createAttempt();
  const [removing, setRemoving] = createSignal(false);
  const [steppingDown, setSteppingDown] = createSignal(false);
  const isYou = (): boolean => props.member.n === props.visit.club.you;
  async function act<A extends keyof ClubActions>(action: A, json: ClubActions[A]): Promise<void> {
    const { connection } = props.visit;
    if (await attempt(() => connection.act(action, json))) props.onDone();
  }
  const remove = (bar: boolean): Promise<void> => act("remove", { member: props.member.n, bar });
  function changeRole(): void {
    if (isYou()) setSteppingDown(true);
    else void act("organisers", { member: props.member.n, organiser: !props.member.organiser });
  }
  return (
    <div class="flow">
      <Show
        when={removing()}
        fallback={
          <>
            <p>{m.organisersCan()}</p>
            <button type="button" class="button" onClick={changeRole}>
              {props.member.organiser ? m.unmakeOrganiser() : m.makeOrganiser()}
            </button>
            <Show when={!isYou()}>
              <button type="button" class="button danger" onClick={() => setRemoving(true)}>
                {m.removeMember()}
              </button>
            </Show>
          </>
        }
      >
        <p role="alert">{m.removeMeans()}</p>
        <div class="button-row">
          <button type="button" class="button danger" onClick={() => remove(false)}>
            {m.remove()}
          </button>
          <button type="button" class="button danger" onClick={() => remove(true)}>
            {m.removeAndBar()}
          </button>
        </div>
      </Show>
      <Problem text={problem()} />
      <ConfirmSheet
        open={steppingDown()}
        title={m.stepDownTitle()}
        action={m.yesStepDown()}
        danger
        onConfirm={() =>
          props.visit.connection.act("organisers", { member: props.member.n, organiser: false })
        }
        onClose={() => setSteppingDown(false)}
      >
        {m.stepDownMeans()}
      </ConfirmSheet>
    </div>
  );
}
