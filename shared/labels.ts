/** How much of a label is sure to show, however narrow its place. */
const SHOWN = 10;
/** Accents, and characters that draw nothing. */
const UNNOTICED = /[\u0300-\u036f\p{Default_Ignorable_Code_Point}\p{Cf}]/gu;

/** What a reader takes in of a label at a glance. */
function glanceAt(label: string): string {
  const plain = label.normalize("NFKD").toUpperCase().replace(UNNOTICED, "").normalize();
  return [...plain.replace(/[\s\u2800]+/g, " ").trim()].slice(0, SHOWN).join("").trim();
}

/**
 * A label for each seat's name, unlike any other even when cut short. Names that could be taken
 * for one another begin with their seat's number: "#1 Ana" and "#3 Ana". An empty name stays empty.
 */
export function labelsOf(
  names: readonly string[],
  numbers: readonly number[] = names.map((_, seat) => seat + 1),
): string[] {
  let labels = [...names];
  // A numbered label may in turn match a name that imitates it.
  for (;;) {
    const glances = labels.map(glanceAt);
    const counts = new Map<string, number>();
    for (const one of glances) counts.set(one, (counts.get(one) ?? 0) + 1);
    const clashes = glances.map((one, seat) => names[seat] !== "" && counts.get(one) !== 1);
    if (!clashes.includes(true)) return labels;
    labels = labels.map((label, seat) =>
      clashes[seat] ? `#${numbers[seat]} ${names[seat]}` : label,
    );
  }
}
