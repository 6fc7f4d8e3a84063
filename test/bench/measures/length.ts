import { longline } from "../contenders/longline.ts";
import { ratioRow, type Row } from "../report.ts";
import { startWorker } from "../servers.ts";
import { interleaved, inTurn, meanBytes, medianMs } from "../turns.ts";

const GAMES = 6;
/** The moves on either side of the one named, which are timed with it. */
const SPREAD = 10;

/** A game's thousandth move against its tenth. */
export async function length(): Promise<Row[]> {
  await using server = await startWorker();
  const contender = longline(server.url);
  const old = await inTurn(GAMES, () => contender.newMatch());
  await Promise.all(old.map((match) => match.play(1000 - SPREAD)));
  const pairs = await inTurn(GAMES, async () => {
    const matches = [old.pop()!, await contender.newMatch()];
    const samples = await interleaved(
      2 * SPREAD,
      matches.map((match) => match.move),
    );
    for (const match of matches) match.close();
    return samples;
  });
  const samples = [0, 1].map((age) => pairs.flatMap((pair) => pair[age]));
  return [
    ratioRow("Time of move 1,000 against move 10", samples.map(medianMs), "ms", 1.2),
    ratioRow("Bytes of move 1,000 against move 10", samples.map(meanBytes), "bytes", 1.2),
  ];
}
