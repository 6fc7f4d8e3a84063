/** An unsaved plan, and the saved one that it was made from. */
export interface Edit<Plan> {
  readonly from: Plan;
  readonly to: Plan;
}

function inKeyOrder(_: string, value: unknown): unknown {
  if (typeof value !== "object" || value === null || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).toSorted(([a], [b]) => (a < b ? -1 : 1)));
}

/** The server gives a plan's keys back in an order of its own. */
export function alike(one: unknown, other: unknown): boolean {
  return JSON.stringify(one, inKeyOrder) === JSON.stringify(other, inKeyOrder);
}

type List = readonly unknown[];

function without(items: List, gone: List): List {
  return gone.reduce<List>((left, item) => {
    const index = left.findIndex((other) => alike(other, item));
    return index < 0 ? left : left.toSpliced(index, 1);
  }, items);
}

/** What the saved list has gained keeps its place there. What both have gained counts once. */
function merged(before: List, wanted: List, now: List): List {
  let known: List = [...before, ...without(wanted, before)];
  let list = without(wanted, without(before, now));
  for (const [index, item] of now.entries()) {
    const rest = without(known, [item]);
    if (rest.length === known.length) list = list.toSpliced(index, 0, item);
    known = rest;
  }
  return list;
}

/**
 * The edited plan, less whatever the saved plan has played or dropped since, which saving would play
 * again, and with whatever another device has added, which saving would erase.
 */
export function rebased<Plan extends object>({ from, to }: Edit<Plan>, saved: Plan): Plan {
  const plan = { ...saved, ...to };
  for (const part in { ...from, ...plan }) {
    const [before, wanted, now] = [from[part] ?? [], to[part], saved[part] ?? []];
    if (alike(from[part], wanted)) plan[part] = saved[part];
    else if (Array.isArray(before) && Array.isArray(wanted) && Array.isArray(now)) {
      Object.assign(plan, { [part]: merged(before, wanted, now) });
    } else plan[part] = wanted;
  }
  return plan;
}
