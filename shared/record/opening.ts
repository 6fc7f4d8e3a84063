import * as v from "valibot";
import type { GameTypes, Rules } from "../game.ts";
import { oneLine } from "../protocol/text.ts";
import { ok, type Refusal, type Result } from "../refusal.ts";
import { badRecord, placeOf, quoted } from "./fault.ts";
import * as m from "./messages.ts";
import type { GameRecord } from "./record.ts";
import { foldedDeep } from "./spelling.ts";

export interface Opening<T extends GameTypes = GameTypes> {
  readonly options: T["options"];
  readonly state: T["state"];
}

/** The table before a record's first move, once the game has checked all but the moves. */
export function openingOf<T extends GameTypes>(
  record: GameRecord,
  game: Rules<T>,
): Result<Opening<T>> {
  const fault = misfit(record, game);
  if (fault) return fault;
  const optionNames = Object.keys(game.presets[0].options);
  const options = readPart("options", record.options ?? {}, game.optionsSchema, optionNames);
  if (!options.ok) return options;
  const start = readPart("start", record.start, game.startSchema, []);
  if (!start.ok) return start;
  const state = game.begin(record.seats, options.value, start.value);
  return state.ok ? ok({ options: options.value, state: state.value }) : state;
}

function misfit(
  { rulesVersion, seats, end, resigned }: GameRecord,
  game: Pick<Rules, "title" | "rulesVersion" | "seatCounts">,
): Refusal | null {
  const last = seats - 1;
  const isUnknown = (seat: number): boolean => seat < 0 || seat > last;
  if (rulesVersion !== undefined && rulesVersion > game.rulesVersion)
    return badRecord(m.newerRules({ version: rulesVersion }));
  if (!game.seatCounts.includes(seats)) {
    const counts = game.seatCounts.join(", ");
    return badRecord(m.wrongSeats({ place: quoted("seats"), seats, title: game.title, counts }));
  }
  if (end?.reason === "resigned" && end.seat === undefined)
    return badRecord(m.noResigner({ place: quoted("end.seat") }));
  if (end?.seat !== undefined && isUnknown(end.seat))
    return badRecord(m.noSuchSeat({ place: quoted("end.seat"), last }));
  if (resigned?.some(isUnknown))
    return badRecord(m.noSuchSeats({ place: quoted("resigned"), last }));
  return null;
}

function readPart<Part>(
  name: string,
  written: object,
  schema: v.GenericSchema<unknown, Part>,
  knownKeys: readonly string[],
): Result<Part> {
  const plain = foldedDeep(written, knownKeys);
  if (!plain.ok) return plain;
  const parsed = v.safeParse(schema, plain.value, { abortEarly: true, message: explained });
  if (parsed.success) return ok(parsed.output);
  const [issue] = parsed.issues;
  return badRecord(m.wrongPart({ place: placeOf(issue, name), reason: oneLine(issue.message) }));
}

/** For a game's schema that has no words of its own. */
function explained({ expected, received }: v.BaseIssue<unknown>): string {
  if (expected === "never") return m.unknownField();
  if (received === "undefined") return m.missingField();
  if (expected === "number") return m.notNumber({ received });
  // A bare word is the name of a type, which would tell a player nothing.
  return expected && /\W/.test(expected)
    ? m.unexpected({ expected, received })
    : m.notAllowed({ received });
}
