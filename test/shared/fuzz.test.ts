import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { findGame } from "../../shared/games/index.ts";
import { verify } from "../../shared/proof/verify.ts";
import { pick, seededRandom } from "../../shared/random.ts";
import { readRecord } from "../../shared/record/read.ts";
import { replay, standingOf } from "../../shared/record/replay.ts";
import { mutatedJson, mutatedText } from "../support/mutate.ts";

const records = readFileSync(`${import.meta.dirname}/../fixtures/records.jsonl`, "utf8")
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line));

/** How `attempt` ends for each of `count` inputs. A throw or an uncoded refusal fails the test. */
function outcomes(count, make, attempt) {
  const random = seededRandom(1);
  const codes = new Set();
  for (let n = 0; n < count; n++) {
    const input = make(random);
    let result;
    try {
      result = attempt(input);
    } catch (cause) {
      throw new Error(`This input threw: ${input}`, { cause });
    }
    if (!result.ok)
      expect(`${result.code}: ${result.message}`).toMatch(/^[a-z-]+: (?!undefined)\S/);
    codes.add(result.ok ? "ok" : result.code);
  }
  return [...codes];
}

test.each(records)("$game notation is refused, or read as a move that prints back", (record) => {
  const game = findGame(record.game);
  const parse = (text) => {
    const move = game.parse(text, record.options);
    if (move.ok) expect(game.parse(game.print(move.value), record.options)).toEqual(move);
    return move;
  };
  const make = (random) => mutatedText(pick(record.moves, random)[1], random);
  expect(outcomes(10_000, make, parse).toSorted()).toEqual(["bad-notation", "ok"]);
});

function check(source) {
  const record = readRecord(source);
  const game = record.ok ? replay(record.value, findGame) : record;
  if (!game.ok) return game;
  standingOf(game.value);
  return verify(game.value);
}

test.each(records)("a damaged $game record is replayed and verified, or refused", (record) => {
  const make = (random) => {
    const cut = { ...record, moves: record.moves.slice(0, random.below(40)), times: [] };
    const text = mutatedJson(cut, random);
    if (random.below(10) > 0) return text;
    const bytes = Buffer.from(text, pick(["utf8", "utf16le"], random));
    bytes[random.below(bytes.length + 1)] = random.below(256);
    return bytes;
  };
  expect(outcomes(2000, make, check)).toEqual(
    expect.arrayContaining(["ok", "bad-record", "bad-notation", "not-your-turn", "bad-proof"]),
  );
});
