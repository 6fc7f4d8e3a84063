import { type Element, Show } from "solid-js";
import { Ours } from "../../ui/ours.tsx";
import { fullHand } from "../../../shared/games/fish-eat-fish/cards.ts";
import type { Options } from "../../../shared/games/fish-eat-fish/types.ts";
import { CardRow } from "./cards.tsx";
import { AttackDiagram, ContestDiagram, PlacingDiagram, SlideDiagram } from "./diagrams.tsx";
import "./rules.css";

export default function Rules(props: { readonly options: Options }): Element {
  return (
    <div class="fef-rules">
      <p>Two to five players hunt in one small sea. Whoever has the most fish at the end wins.</p>
      <p class="hint">
        A † marks a rule of our own, where the descriptions of the game that we found leave a gap.
      </p>

      <h2>Getting ready</h2>
      <p>
        Everyone starts with five fish and the same {fullHand(props.options.sharks).length} cards:
      </p>
      <CardRow cards={fullHand(props.options.sharks)} />
      <p>
        {props.options.setup === "place"
          ? "Chance picks who goes first, and you put down one fish each in turn."
          : "Chance picks who goes first, and puts down everyone's fish."}{" "}
        A fish may not go beside one of its own colour while there is any other room. Purple neutral
        fish then fill the gaps.
      </p>
      <PlacingDiagram />

      <h2>Your turn</h2>
      <p>Pick one of your stacks, and either slide it or attack with it.</p>
      <SlideDiagram />
      <AttackDiagram />
      <p>
        A neutral fish cannot fight back: you take its circle, and your stack grows by one.
        Attacking a rival starts a contest. Your own stacks are never prey.
        <Ours />
      </p>
      <Show when={props.options.mustAttack}>
        <p>
          <b>Attacking is compulsory in this game.</b> With nothing in reach, you have to slide to a
          circle where a rival could attack you. Only when there is none may you slide freely.
        </p>
      </Show>

      <h2>Contests</h2>
      <p>
        Both players lay a card face down, whenever they are ready, and cannot take it back. Then
        the two cards are turned over and spent.
      </p>
      <p>
        <b>Numbers</b> are added to the size of the stack, and the higher total wins. The winner
        gets both stacks as one, on the circle that was attacked.
      </p>
      <ContestDiagram cards={["2", "4"]} />
      <p>
        <b>A tie</b> is bad for both: the two stacks are lost, and count for no one.
      </p>
      <ContestDiagram cards={["2", "3"]} />
      <p>
        <b>A shark</b> beats any number. Two sharks tie.
        <Ours />
      </p>
      <ContestDiagram cards={["shark", "5"]} />
      <p>
        <b>An octopus</b> calls the contest off, even against a shark. Both stacks stay put.
      </p>
      <ContestDiagram cards={["shark", "octopus"]} />
      <Show when={props.options.stackLimit}>
        {(limit) => (
          <p>
            <b>A stack holds {limit()} fish in this game.</b> Whatever it eats beyond that is
            banked: those fish count for you and can never be lost.
          </p>
        )}
      </Show>
      <p>
        Anyone may look at which cards have been spent:
        <Ours /> tap a player to see what they have left. Your last card still settles its contest.
        <Ours /> Then you are out, and your stacks leave the board and count for you.
      </p>

      <h2>Who wins</h2>
      <p>
        Play stops once no more than one player is on the board. It also stops after five whole
        rounds of slides with no attack.
        <Ours />
      </p>
      <p>
        Count your fish, on the board and off it. The most fish wins, even for a player who is out,
        and players who are level win together.
        <Ours /> Uneaten neutral fish count for no one.
        <Ours />
      </p>
    </div>
  );
}
