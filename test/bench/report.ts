export interface Row {
  readonly measure: string;
  readonly result: string;
  /** A row without a target is there for reference. */
  readonly target?: { readonly text: string; readonly met: boolean };
}

export function figure(value: number, digits = 0) {
  return value.toLocaleString("en", {
    minimumFractionDigits: digits,
    maximumFractionDigits: digits,
  });
}

export function atMost(value: number, limit: number, unit = "") {
  return { text: `at most ${limit}${unit}`, met: value <= limit };
}

/** A row that holds one figure against another. */
export function ratioRow(
  measure: string,
  [value, base]: number[],
  unit: string,
  limit?: number,
): Row {
  const digits = unit === "ms" ? 2 : 0;
  return {
    measure,
    result: `${figure(value / base, 2)} × (${figure(value, digits)} against ${figure(base, digits)} ${unit})`,
    target: limit === undefined ? undefined : atMost(value / base, limit, " ×"),
  };
}

export function markdown(rows: Row[]) {
  const lines = rows.map(({ measure, result, target }) => [
    measure,
    result,
    target?.text ?? "",
    target ? (target.met ? "met" : "**missed**") : "",
  ]);
  return [["Measure", "Result", "Target", "Verdict"], Array(4).fill("---"), ...lines]
    .map((cells) => `| ${cells.join(" | ")} |`)
    .join("\n");
}
