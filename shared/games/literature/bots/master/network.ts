/** A network with one hidden layer, beside a plain weighted sum of the same inputs. */
export interface Network {
  readonly direct: readonly number[];
  readonly units: readonly Unit[];
}

interface Unit {
  readonly weights: readonly number[];
  readonly bias: number;
  /** What the unit's activity, where that is positive, counts for in the result. */
  readonly output: number;
}

export function rate({ direct, units }: Network, inputs: readonly number[]): number {
  let total = dot(direct, inputs);
  for (const unit of units) total += unit.output * activity(unit, inputs);
  return total;
}

export function activity({ weights, bias }: Unit, inputs: readonly number[]): number {
  return Math.max(0, bias + dot(weights, inputs));
}

function dot(weights: readonly number[], inputs: readonly number[]): number {
  let total = 0;
  for (let at = 0; at < inputs.length; at++) total += weights[at] * inputs[at];
  return total;
}
