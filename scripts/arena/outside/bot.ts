import * as v from "valibot";
import type { Game, GameTypes, Sight } from "../../../shared/game.ts";
import { Foul } from "../../../shared/self-play.ts";
import { NoAnswer, Program } from "./program.ts";

const AnswerSchema = v.pipe(v.string(), v.parseJson(), v.object({ move: v.nullable(v.string()) }));
const ADVICE =
  'Answer {"move": "NOTATION"} or {"move": null}, and print all else to standard error.';

function quoted(text: string): string {
  return JSON.stringify(text.length > 80 ? `${text.slice(0, 80)}…` : text);
}

/** Someone's command as a player. Teammates are separate processes, so none sees another's hand. */
export class OutsideBot {
  readonly #command: string;
  readonly #seconds: number;
  readonly #programs = new Map<number, Program>();

  constructor(command: string, seconds: number) {
    this.#command = command;
    this.#seconds = seconds;
  }

  /** `place` counts the seats of its side from 0. Throws a `Foul` unless it answers in notation. */
  async choose(game: Game, sight: Sight, place: number): Promise<GameTypes["move"] | null> {
    const { seat, view, log } = sight;
    const foul = (what: string): Foul => new Foul(seat, `Seat ${seat} ${what}`);
    const { options } = game.presets[0];
    const legal = game.legal(view).map((move) => game.print(move));
    // These are a snapshot's fields, so that one function can play here and at a table.
    const question = { game: game.id, options, you: seat, view, legal, log };

    const program = this.#programs.get(place) ?? new Program(this.#command);
    this.#programs.set(place, program);
    const line = await program.ask(JSON.stringify(question), this.#seconds).catch((error) => {
      throw error instanceof NoAnswer ? foul(error.message) : error;
    });

    const answer = v.safeParse(AnswerSchema, line);
    if (!answer.success) throw foul(`wrote ${quoted(line)}. ${ADVICE}`);
    const { move } = answer.output;
    if (move === null) return null;
    const parsed = game.parse(move, options);
    if (!parsed.ok) throw foul(`chose ${quoted(move)}. ${parsed.message}`);
    return parsed.value;
  }

  /** The next question starts it afresh. */
  stop(): void {
    for (const program of this.#programs.values()) program.stop();
    this.#programs.clear();
  }
}
