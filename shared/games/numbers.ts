/** The first of the items that are worth most. */
export function best<T>(items: readonly T[], worth: (item: T) => number): T {
  const worths = items.map(worth);
  return items[worths.indexOf(Math.max(...worths))];
}

export function sum(values: readonly number[]): number {
  return values.reduce((all, value) => all + value, 0);
}
