import { For, type Element } from "solid-js";
import { CONVENTIONS } from "../../../shared/games/literature/bots/conventions-words.ts";

export function Strategy(): Element {
  return (
    <>
      <h2>Six ways to play better</h2>
      <ol class="lit-rules-tips">
        <li>
          <b>Listen to every ask.</b> Ana asks Ben for the 9♠ and misses. Now you know that Ana has
          a high spade, and that neither of them has the 9♠.
        </li>
        <li>
          <b>Stick to one half-suit.</b> Each new one that you ask in tells the other team more
          about your hand.
        </li>
        <li>
          <b>Drain one opponent first.</b> Take all that they have of a half-suit before you move on
          to the next player.
        </li>
        <li>
          <b>Lock out the dangerous one.</b> If Ben knows where your team's cards are, a miss lets
          him collect them. Ask him only for a card that you know he has.
        </li>
        <li>
          <b>Fish back.</b> Someone who just missed has shown you a half-suit of theirs. If you are
          in it too, ask them for it.
        </li>
        <li>
          <b>Signal from the top down.</b> When your team has all six cards but cannot place them,
          ask for those that you lack, highest first. You will miss, and your team learns that you
          hold the ones you skipped.
        </li>
      </ol>
      <h2>What the strong bot's asks mean</h2>
      <p>
        Teams may agree conventions only in the open, so here are the strong bot's. It reads your
        asks the same way, and soon stops if you play otherwise. You need not learn them.
      </p>
      <ol class="lit-rules-tips">
        <For each={CONVENTIONS}>{(convention) => <li>{convention}</li>}</For>
      </ol>
    </>
  );
}
