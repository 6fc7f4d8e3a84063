import { expect } from "vitest";
import { pick } from "../../../shared/random.ts";
import { insist } from "./network.ts";
import { stored } from "./platform.ts";

/** Someone seated invites a person whom they know. The request is repeated until it is answered. */
export async function invite({ random, people, tally }, ledger, table) {
  const seated = table.seats.flatMap(({ presence, profile }) =>
    presence === "here" ? (people.withId(profile.id) ?? []) : [],
  );
  // A key may name someone who has merged, and whose heir would then be seated.
  if (seated.length === 0 || ledger.isUnsettled) return;
  const inviter = pick(seated, random);
  const { json } = await insist(() => inviter.get(`/api/games/${ledger.id}/invitable`));
  if (!json.people?.length) return;
  const { key } = pick(json.people, random);
  const answer = await insist(() => inviter.act(ledger.id, "invite", { person: key }));

  // A try whose answer was lost may have kept the seat, whatever the last one was told.
  const idsAt = ({ seats }) => seats.flatMap(({ profile }) => profile?.id ?? []);
  const added = idsAt((await stored(ledger.id)).table).filter((id) => !idsAt(table).includes(id));
  expect(added.length, "An invitation has kept two seats").toBeLessThan(2);
  if (added.length === 0) return;
  expect([undefined, "too-many-invitations"], answer.text).toContain(answer.code);
  ledger.seat(people.withId(added[0]), true);
  tally.add("lobby: invite");
}
