import * as v from "valibot";
import type { GameTypes, Rules } from "../game.ts";
import { oneLine } from "../protocol/text.ts";
import { ok, type Refusal, type Result } from "../refusal.ts";
import { badRecord, placeOf } from "./fault.ts";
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
  if (rulesVersion !== undefined && rulesVersion > game.rulesVersion) {
    return badRecord(`The record follows newer rules (version ${rulesVersion}). Update Longline.`);
  }
  if (!game.seatCounts.includes(seats)) {
    const counts = game.seatCounts.join(", ");
    return badRecord(
      `In the record, "seats" is ${seats}, but ${game.title} takes one of ${counts}.`,
    );
  }
  if (end?.reason === "resigned" && end.seat === undefined) {
    return badRecord(`In the record, "end.seat" must say who resigned.`);
  }
  if (end?.seat !== undefined && (end.seat < 0 || end.seat >= seats)) {
    return badRecord(`In the record, "end.seat" must be from 0 to ${seats - 1}.`);
  }
  if (resigned?.some((seat) => seat < 0 || seat >= seats)) {
    return badRecord(`In the record, "resigned" must list seats from 0 to ${seats - 1}.`);
  }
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
  const parsed = v.safeParse(schema, plain.value, { abortEarly: true });
  if (parsed.success) return ok(parsed.output);
  const [issue] = parsed.issues;
  return badRecord(`In the record, ${placeOf(issue, name)} is wrong. ${oneLine(issue.message)}`);
}
