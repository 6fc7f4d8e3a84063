/** The value that `share` of the samples do not exceed, by nearest rank. */
export function percentile(samples: readonly number[], share: number): number {
  return samples.toSorted((a, b) => a - b)[Math.max(0, Math.ceil(samples.length * share) - 1)];
}

export function median(samples: readonly number[]): number {
  return percentile(samples, 0.5);
}
