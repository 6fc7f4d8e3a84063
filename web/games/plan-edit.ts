/** An unsaved plan, and the saved one that it was made from. */
export interface Edit<Plan> {
  readonly from: Plan;
  readonly to: Plan;
}

export function alike(one: unknown, other: unknown): boolean {
  return JSON.stringify(one) === JSON.stringify(other);
}

function without(items: readonly unknown[], gone: readonly unknown[]): readonly unknown[] {
  return gone.reduce<readonly unknown[]>((left, item) => {
    const index = left.findIndex((other) => alike(other, item));
    return index < 0 ? left : left.toSpliced(index, 1);
  }, items);
}

/**
 * The edited plan, less whatever the saved plan has played or dropped since: saving would otherwise
 * play those parts again.
 */
export function rebased<Plan extends object>({ from, to }: Edit<Plan>, saved: Plan): Plan {
  const plan = { ...saved, ...to };
  for (const part in { ...from, ...plan }) {
    const [before, wanted, now] = [from[part], to[part], saved[part] ?? []];
    if (alike(before, wanted)) plan[part] = saved[part];
    else if (Array.isArray(before) && Array.isArray(wanted) && Array.isArray(now)) {
      Object.assign(plan, { [part]: without(wanted, without(before, now)) });
    } else plan[part] = wanted;
  }
  return plan;
}
