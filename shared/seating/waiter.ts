/** Whom someone played one game with, and against. */
export interface Meeting<Id> {
  readonly partners: readonly Id[];
  readonly opponents: readonly Id[];
}

/** Someone who is waiting for a game. */
export interface Waiter<Id> {
  readonly id: Id;
  readonly since: number;
  /** Of those who have waited equally long, whoever has played least goes first. */
  readonly played?: number;
  /** As it is shown, in points. */
  readonly rating?: number;
  /** Their last few games, the latest first. */
  readonly recent?: readonly Meeting<Id>[];
  /** Those with whom they never share a table. It is enough for one of two to name the other. */
  readonly avoids?: readonly Id[];
  /** When bots may fill their table's empty seats. Without it they are never seated with bots. */
  readonly botsAt?: number;
}

/** Whether two people must not share a table. */
export type Clash<Id> = (one: Waiter<Id>, other: Waiter<Id>) => boolean;

export function clashesAmong<Id>(waiting: readonly Waiter<Id>[]): Clash<Id> {
  const avoided = new Map(
    waiting.flatMap(({ id, avoids }) => (avoids?.length ? [[id, new Set(avoids)]] : [])),
  );
  const avoids: Clash<Id> = (one, other) => avoided.get(one.id)?.has(other.id) ?? false;
  return (one, other) => avoids(one, other) || avoids(other, one);
}

export function met<Id>({ partners, opponents }: Meeting<Id>, id: Id): boolean {
  return partners.includes(id) || opponents.includes(id);
}

/**
 * How well some people know one another. A pair counts 1 if `together` in their last game, a half
 * for the game before, and so on.
 */
export function familiarity<Id>(
  people: readonly Waiter<Id>[],
  together: (meeting: Meeting<Id>, id: Id) => boolean,
): number {
  let sum = 0;
  for (const { recent = [] } of people)
    for (const [age, meeting] of recent.entries())
      for (const { id } of people) if (together(meeting, id)) sum += 0.5 ** age;
  // Both of a pair have counted it.
  return sum / 2;
}
