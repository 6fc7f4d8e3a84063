import { type Element, Show } from "solid-js";
import { cardsIn, halfSuitsIn } from "../../../shared/games/literature/cards.ts";
import { hasNotebook } from "../../../shared/games/literature/options.ts";
import type { Options } from "../../../shared/games/literature/types.ts";
import { Ours } from "../../ui/ours.tsx";
import { AskFigure, ClaimFigure, ClueFigure, HalfSuitsFigure } from "./rules-figures.tsx";
import { Strategy } from "./rules-strategy.tsx";
import "./rules.css";

export default function Rules(props: { readonly options: Options }): Element {
  return (
    <div class="lit-rules">
      <p>
        Two teams fish for sets of six cards, called half-suits. You see only your own hand, but
        everyone hears every question. Work out where a set lies, claim it, and win more sets than
        the other team.
      </p>
      <p class="hint">
        A † marks a rule of our own, for a case that the traditional game does not settle.
      </p>

      <h2>The cards</h2>
      <p>
        Four, six or eight people play, each seated between two opponents. All{" "}
        {cardsIn(props.options.deck).length} cards are dealt, and chance picks who starts. The size
        of each hand is no secret. There are {halfSuitsIn(props.options.deck).length} half-suits: a
        low and a high one in each suit
        {props.options.deck === "jokers" ? ", and one of the 8s and jokers" : ""}.
      </p>
      <HalfSuitsFigure deck={props.options.deck} />

      <h2>Your turn: ask</h2>
      <p>
        Name one card, and one opponent who still has a hand. You can ask only for a card that you
        lack, from a half-suit that you have a part of.
      </p>
      <AskFigure deck={props.options.deck} />
      <ul>
        <li>
          <b>A hit:</b> they hand it over for all to see, and you ask again.
        </li>
        <li>
          <b>A miss:</b> it is now their turn. You are allowed to miss on purpose.
        </li>
      </ul>
      <p>
        Every ask is a clue: the asker has a card of that half-suit, and lacks the one that they
        named.{" "}
        {hasNotebook(props.options)
          ? "Your notebook keeps track of the clues, and ticks what is certain."
          : "In this game there is no notebook, so the working out is up to you."}
      </p>
      <ClueFigure deck={props.options.deck} />

      <h2>Scoring: claim</h2>
      <p>
        When you think that your team has a whole half-suit, say who has each card.{" "}
        {props.options.claims === "any-time"
          ? "You need not wait for your turn, or hold any of the cards yourself."
          : "In this game you must wait for your turn, but you need not hold any of the cards."}
      </p>
      <ClaimFigure deck={props.options.deck} />
      <ul>
        <li>
          <b>Six out of six:</b> your team scores it, and play goes on where it was.
        </li>
        <li>
          <b>Any mistake:</b>{" "}
          {props.options.misplaced === "void"
            ? "the other team scores it if they had one of the cards. If you only mixed up your teammates, nobody does."
            : "the other team scores it, even if you only mixed up your teammates."}
        </li>
      </ul>
      <p>
        Right or wrong, everyone learns where the cards were,
        <Ours /> and all six are put away.
      </p>
      <Show
        when={props.options.wrongClaimLosesTurn}
        fallback={<p>In this game a wrong claim does not cost the turn.</p>}
      >
        <p>
          A wrong claim during your team's turn also hands the turn to the last opponent who had it,
          skipping any whose hand is empty.
          <Ours /> If that leaves no one, the next opponent round the table with cards gets it.
          <Ours /> If they are all empty-handed, your team keeps it.
          <Ours />
        </p>
      </Show>

      <h2>
        Running out
        <Ours />
      </h2>
      <ul>
        <li>
          With the turn but no cards, claim or pick a teammate with cards to play on. If your whole
          team is out, pick an opponent.
        </li>
        <li>With cards but nothing to ask for, or nobody to ask, you have to claim.</li>
        <li>
          {props.options.finish === "all"
            ? "The last claim ends the game."
            : "This game stops as soon as one team cannot be caught, or at the last claim."}{" "}
          The team with more half-suits wins, and level teams draw.
        </li>
      </ul>
      <Show when={props.options.history === "recent"}>
        <h2>The memory game</h2>
        <p>
          The log shows the asks since your own last move, and always the newest one. Older asks
          come back only when the game is over. There is no notebook, and bots are shown no more
          than you are.
        </p>
      </Show>

      <h2>No secrets between teammates</h2>
      <p>
        Do not show your hand, share notes or message your team on the side. You may agree what an
        ask will mean, but <b>every convention is public</b>: the other team must be told it too.
      </p>
      <p>
        Bots never see a teammate's hand. The easy and medium ones have one habit to declare: with
        no card left to win, they miss on purpose to show a card that they lack. They pick that card
        at random, so read nothing into the order.
      </p>
      <Strategy />
    </div>
  );
}
