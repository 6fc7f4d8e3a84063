import { type Element, Show } from "solid-js";
import { Choice } from "../../ui/choice.tsx";

const CHOICES = [
  { value: true, label: "Move them" },
  { value: false, label: "Keep them apart" },
];

/** Says what signing in will do to the games of whoever has this device now. */
export function Handover(props: {
  readonly name: string;
  /** Whether the games move. There is no choice if nothing else could reach them. */
  readonly merge: boolean | undefined;
  onChange(merge: boolean): void;
}): Element {
  return (
    <section class="account-note flow" aria-label="This device's games">
      <p>
        This device is playing as{" "}
        <strong>
          <bdi>{props.name}</bdi>
        </strong>
        .{" "}
        <Show
          when={props.merge !== false}
          fallback="Its games stay with that player, and this device is signed out of them."
        >
          Its games move to the account that you sign in to, for good. Go on only if that account is
          your own.
        </Show>
      </p>
      <Show when={props.merge !== undefined}>
        <Choice
          label="This player's games"
          choices={CHOICES}
          hint={
            props.merge
              ? "This player's recovery link, passkeys and other devices stop working."
              : undefined
          }
          value={props.merge === true}
          onChange={(merge) => props.onChange(merge)}
        />
      </Show>
    </section>
  );
}
