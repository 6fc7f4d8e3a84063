import type { Game } from "../../game.ts";
import { LIMITS } from "../../limits.ts";
import { parse } from "../../protocol/parse.ts";
import { diff } from "../../protocol/patch.ts";
import type { TermsChange, TermsEdit } from "../../protocol/requests.ts";
import { ok, refuse, type Refusal, type Result } from "../../refusal.ts";
import type { Draft } from "../draft.ts";
import * as m from "../messages.ts";
import { notify, notifyAll } from "../notifications/outbox.ts";
import { hasMuted } from "../people/talk.ts";
import { peopleAt, type TableState } from "../state.ts";
import { restApplies } from "../time/rest.ts";
import { checkHost, checkOpen } from "./lobby.ts";
import { resize } from "./seating.ts";

/** What a table stores of its terms, besides its seats. */
export type Terms = Pick<TableState, "name" | "options" | "secondsPerMove" | "bankSeconds">;

/** The terms after a change that player `by` asks for. What it leaves out stays. */
export function changedTerms(
  game: Game,
  old: Terms & Pick<TableState, "strangers">,
  change: TermsChange,
  by: string,
): Result<Terms> {
  // A name heads notifications, which reach people who have not agreed to free text.
  if (old.strangers && change.name) return refuse("phrases-only", m.strangersUnnamed);
  if (Array.isArray(change.options)) return refuse("bad-options", m.optionsNotAnObject);
  const options = parse(game.optionsSchema, change.options ?? old.options, "bad-options");
  if (!options.ok) return options;
  const { name = old.name?.text, secondsPerMove = old.secondsPerMove } = change;
  const { bankSeconds = secondsPerMove === null ? null : old.bankSeconds } = change;
  if (bankSeconds && secondsPerMove === null) return refuse("bad-pace", m.bankWithoutClock);
  if (bankSeconds && !restApplies(secondsPerMove) && bankSeconds > LIMITS.longestLiveBank)
    return refuse("bad-pace", m.longLiveBank);
  return ok({
    name: name === old.name?.text ? old.name : name ? { text: name, by } : undefined,
    options: options.value,
    secondsPerMove,
    bankSeconds: bankSeconds ?? undefined,
  });
}

/** Whether a game is played alike on both, whatever they are called. */
export function playsAlike(a: Terms, b: Terms): boolean {
  return (
    a.secondsPerMove === b.secondsPerMove &&
    a.bankSeconds === b.bankSeconds &&
    diff(a.options, b.options).length === 0
  );
}

/** The host edits a lobby's terms. That never starts the game, since the others have yet to see them. */
export function editTerms(draft: Draft, by: string, edit: TermsEdit): Refusal | void {
  const { table, game } = draft;
  const refusal = checkHost(table, by) ?? checkOpen(table);
  if (refusal) return refusal;
  const terms = changedTerms(game, table, edit, by);
  if (!terms.ok) return terms;
  const { from, seats = table.seats.length } = edit;
  const sameGame = playsAlike(table, terms.value) && seats === table.seats.length;
  if (sameGame && terms.value.name === table.name) return;
  if (from !== (table.termsRev ?? 0)) return refuse("changed", m.termsChanged);
  const unseated = resize(draft, by, seats, false);
  if (unseated) return unseated;
  Object.assign(table, terms.value, { termsRev: from + 1 });
  if (!sameGame) return notifyAll(draft, { kind: "terms" }, by);
  // A name heads its notification, and so would carry a muted host's words.
  for (const { seat, person } of peopleAt(table)) {
    if (person.profile.id !== by && !hasMuted(draft, seat, by))
      notify(draft, seat, { kind: "renamed" });
  }
}
