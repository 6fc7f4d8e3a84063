import { hashOf } from "../../../shared/proof/hashes.ts";
import type { Contact, PeopleView } from "../../../shared/protocol/people.ts";
import { refuse } from "../../../shared/refusal.ts";
import type { Profile } from "../../../shared/table/state.ts";
import * as m from "../../messages.ts";
import type { Account } from "../account.ts";
import type { History } from "./history.ts";

export type Someone = Pick<Profile, "id" | "name">;

export const STRANGER = refuse("stranger", m.stranger);

/** A key is only ever looked up in its owner's own lists, and gives no id away. */
export function contactOf(owner: Account, { id, name }: Someone): Contact {
  return { key: hashOf(`${owner.id} knows ${id}`).slice(0, 16), name };
}

export function withKey<T extends Someone>(
  owner: Account,
  people: readonly T[],
  key: string,
): T | undefined {
  return people.find((one) => contactOf(owner, one).key === key);
}

export function peopleViewOf(account: Account, { results, people }: History): PeopleView {
  return {
    results,
    people: people.map((one) => ({
      ...contactOf(account, one),
      metAt: one.metAt,
      with: one.with,
      against: one.against,
      againstBots: one.againstBots,
    })),
    blocked: (account.blocks ?? []).map((one) => contactOf(account, one)),
  };
}
