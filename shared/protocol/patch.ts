/**
 * A list of steps, each with a path whose parts are joined by "/". `[path, value]` sets a value;
 * `[path]` removes one, closing the gap in a list.
 */
export type Patch = ([path: string] | [path: string, value: unknown])[];

type Branch = Record<string, unknown>;

function isBranch(value: unknown): value is Branch {
  return typeof value === "object" && value !== null;
}

/** The steps that turn one JSON object into another. No key may hold a "/". */
export function diff(before: object, after: object): Patch {
  const patch: Patch = [];
  compare(before, after, "", patch);
  return patch;
}

/** Callers pass over identical values, which are most, without building a path for them. */
function compare(before: unknown, after: unknown, path: string, patch: Patch): void {
  if (Array.isArray(before) && Array.isArray(after))
    return compareLists(before, after, path, patch);
  if (!isBranch(before) || !isBranch(after) || Array.isArray(before) || Array.isArray(after)) {
    patch.push(after === undefined ? [path] : [path, after]);
    return;
  }
  const prefix = path && `${path}/`;
  const steps: Patch = [];
  for (const key in before) {
    if (!(key in after)) steps.push([prefix + key]);
  }
  for (const key in after) {
    if (before[key] !== after[key]) compare(before[key], after[key], prefix + key, steps);
  }
  patch.push(...(path ? shorter(steps, path, after) : steps));
}

/** Several steps within one branch, or the whole branch if that takes fewer bytes. */
function shorter(steps: Patch, path: string, whole: unknown): Patch {
  if (steps.length < 2) return steps;
  const replacement: Patch = [[path, whole]];
  return JSON.stringify(replacement).length < JSON.stringify(steps).length ? replacement : steps;
}

function compareLists(before: unknown[], after: unknown[], path: string, patch: Patch): void {
  if (after.length === before.length - 1) {
    const changed = after.findIndex((item, index) => item !== before[index]);
    const gone = changed < 0 ? after.length : changed;
    if (after.every((item, index) => index < gone || item === before[index + 1])) {
      patch.push([`${path}/${gone}`]);
      return;
    }
  }
  if (after.length < before.length) {
    patch.push([path, after]);
    return;
  }
  const steps: Patch = [];
  after.forEach((item, index) => {
    if (before[index] !== item) compare(before[index], item, `${path}/${index}`, steps);
  });
  patch.push(...shorter(steps, path, after));
}

/** A copy of `target` with the patch applied. Branches that it leaves alone keep their identity. */
export function patched<T extends object>(target: T, patch: Patch): T {
  let result: unknown = target;
  for (const [path, ...value] of patch) result = withStep(result, path.split("/"), value);
  // A patch is only ever made between two values of one type.
  return result as T;
}

function withStep(node: unknown, [key, ...rest]: string[], value: unknown[]): unknown {
  const removing = rest.length === 0 && value.length === 0;
  const replaced = (child: unknown): unknown =>
    rest.length > 0 ? withStep(child, rest, value) : value[0];
  if (Array.isArray(node)) {
    const index = Number(key);
    return removing ? node.toSpliced(index, 1) : node.toSpliced(index, 1, replaced(node[index]));
  }
  const copy = isBranch(node) ? { ...node } : {};
  if (removing) delete copy[key];
  else copy[key] = replaced(copy[key]);
  return copy;
}
