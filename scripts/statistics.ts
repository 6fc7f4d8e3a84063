/** The value that `share` of the samples do not exceed, by nearest rank. */
export function percentile(samples: readonly number[], share: number): number {
  return samples.toSorted((a, b) => a - b)[Math.max(0, Math.ceil(samples.length * share) - 1)];
}

export function median(samples: readonly number[]): number {
  return percentile(samples, 0.5);
}

export function mean(samples: readonly number[]): number {
  return samples.reduce((sum, one) => sum + one, 0) / samples.length;
}

/** Half the width of the 95% interval for the mean of many independent samples. */
export function marginOfError(samples: readonly number[]): number {
  const centre = mean(samples);
  return 1.96 * Math.sqrt(mean(samples.map((one) => (one - centre) ** 2)) / (samples.length - 1));
}

/** Wilson's 95% interval for a proportion, which stays sound near 0 and 1. */
export function wilsonInterval(hits: number, trials: number): [low: number, high: number] {
  const z = 1.96;
  if (trials === 0) return [0, 1];
  const centre = hits + z ** 2 / 2;
  const spread = z * Math.sqrt((hits * (trials - hits)) / trials + z ** 2 / 4);
  const scale = trials + z ** 2;
  return [Math.max(0, (centre - spread) / scale), Math.min(1, (centre + spread) / scale)];
}
