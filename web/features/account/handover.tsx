import { type Element, Show } from "solid-js";
import { Choice } from "../../ui/choice.tsx";
import * as m from "./sign-in.messages.ts";
import { plain, rich } from "../../ui/rich.tsx";

/** Says what signing in will do to the games of whoever has this device now. */
export function Handover(props: {
  readonly name: string;
  /** Whether the games move. There is no choice if nothing else could reach them. */
  readonly merge: boolean | undefined;
  /** Whether any is being played. Which of them the other account shares is not known before signing in. */
  readonly playing: boolean;
  /** Whether only other devices could reach the games that stay behind. */
  readonly atRisk: boolean;
  readonly hasEmail: boolean;
  onChange(merge: boolean): void;
}): Element {
  function outcome(): string {
    if (props.merge === false) return m.gamesStay();
    return props.playing ? m.mostGamesMove() : m.gamesMove();
  }

  function warning(): string | undefined {
    if (props.merge) return props.hasEmail ? m.waysInAndEmailStop() : m.waysInStop();
    return props.atRisk ? m.onlyOtherDevices() : undefined;
  }

  return (
    <section class="account-note flow" aria-label={m.devicesGames()}>
      <p>
        {rich(m.playingAs({ name: plain(props.name) }), {
          name: (name) => (
            <strong>
              <bdi>{name}</bdi>
            </strong>
          ),
        })}{" "}
        {outcome()}
      </p>
      <Show when={props.merge !== undefined}>
        <Choice
          label={m.playersGames()}
          choices={[
            { value: true, label: m.moveThem() },
            { value: false, label: m.keepApart() },
          ]}
          hint={warning()}
          value={props.merge === true}
          onChange={(merge) => props.onChange(merge)}
        />
      </Show>
    </section>
  );
}
