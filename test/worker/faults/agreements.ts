import { expect } from "vitest";
import { insist } from "./network.ts";
import { stored } from "./platform.ts";

const BROKEN = "An agreement is broken";

/** Someone proposes, and the others answer. Any request may fail or be repeated on the way. */
export async function negotiate(round, ledger, { table }) {
  const { random, people, tally, platform } = round;
  const voters = table.seats
    .filter(({ presence }) => presence === "here")
    .map(({ profile }) => people.withId(profile.id));
  if (voters.length < 2 || voters.includes(undefined) || ledger.isUnsettled) return;
  const ask = (person, action, body) => insist(() => person.act(ledger.id, action, body));
  const mayEnd = tally.counts["checked: results"] > 0 && tally.lacks("games called off");
  const kind = mayEnd || random.below(20) === 0 ? "call-off" : "pause";
  const [proposer] = voters.splice(random.below(voters.length), 1);
  const { proposal } = (await ask(proposer, "propose", { kind })).json;
  if (!proposal) return;

  const agree = !tally.lacks("proposals declined") && (mayEnd || random.below(4) > 0);
  for (const voter of voters) await ask(voter, "answer", { agree, proposal: proposal.id });
  const { play } = (await stored(ledger.id)).table;
  expect(play.proposal, BROKEN).toBeUndefined();
  if (!agree) {
    expect([play.pause, play.ending], BROKEN).toEqual([undefined, null]);
    return tally.add("proposals declined");
  }
  // A bot may have ended the game before the last answer.
  if (play.outcome && !play.ending) return;
  if (kind === "call-off") {
    expect(play.ending, BROKEN).toEqual({ reason: "called-off" });
    ledger.calledOff = true;
    return tally.add("games called off");
  }

  await platform.pass(random.below(60_000));
  await round.network.deliverOne();
  expect((await stored(ledger.id)).table.play, BROKEN).toMatchObject({
    pause: play.pause,
    moveCount: play.moveCount,
  });
  await ask(voters[0], "resume");
  expect((await stored(ledger.id)).table.play.pause, BROKEN).toBeUndefined();
  tally.add("pauses");
}

export function wantsToNegotiate({ random, tally }) {
  const lacking = ["proposals declined", "pauses"].some((name) => tally.lacks(name));
  const mayEnd = tally.counts["checked: results"] > 0 && tally.lacks("games called off");
  return random.below(lacking || mayEnd ? 10 : 150) === 0;
}
