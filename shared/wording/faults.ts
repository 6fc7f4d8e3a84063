import { type CompiledMessage, compileMessageOrThrow } from "@lingui/message-utils/compileMessage";

/** What a message takes from the code that calls it. */
interface Shape {
  /** Every placeholder. */
  readonly names: Set<string>;
  /** Those whose value is written out. */
  readonly printed: Set<string>;
  /** Each way that it branches, such as `you, select: other true`. */
  readonly selects: Set<string>;
  /** The branches of each plural, by its placeholder. */
  readonly plurals: [name: string, keys: string[]][];
  readonly unsupported: string[];
}

const TAG = /<\/?\w+\/?>/g;

/** What would make a translation say less than its English, or fail to come out. */
export function faultsIn(translation: string, english: string, locale: string): string[] {
  if (translation.trim() === "") return ["is empty"];
  let ours: Shape;
  try {
    ours = shapeOf(compileMessageOrThrow(translation));
  } catch (error) {
    return [`is not valid ICU: ${String(error).split("\n")[0]}`];
  }
  const theirs = shapeOf(compileMessageOrThrow(english));
  const [ourTags, theirTags] = [translation, english].map((text) => new Set(text.match(TAG)));
  const forms: string[] = new Intl.PluralRules(locale).resolvedOptions().pluralCategories;
  return [
    ...ours.unsupported.map((type) => `uses "${type}", which is not supported`),
    ...lacking(theirs.names, ours.names).map((name) => `has the unknown placeholder {${name}}`),
    ...lacking(ours.printed, theirs.printed).map((name) => `leaves out {${name}}`),
    ...lacking(ours.selects, theirs.selects).map((select) => `lacks the choice {${select}}`),
    ...lacking(theirTags, ourTags).map((tag) => `has the unknown tag ${tag}`),
    ...lacking(ourTags, theirTags).map((tag) => `leaves out ${tag}`),
    ...ours.plurals.flatMap(([name, keys]) =>
      keys
        .filter((key) => !forms.includes(key) && !/^\d+$/.test(key))
        .map((key) => `gives {${name}} the plural "${key}", which this language lacks`),
    ),
  ];
}

function lacking(had: Set<string>, wanted: Set<string>): string[] {
  return [...wanted].filter((one) => !had.has(one));
}

function shapeOf(message: CompiledMessage): Shape {
  const shape: Shape = {
    names: new Set(),
    printed: new Set(),
    selects: new Set(),
    plurals: [],
    unsupported: [],
  };
  function read(tokens: CompiledMessage, counted?: string): void {
    for (const token of tokens) {
      if (token === "#" && counted) shape.printed.add(counted);
      if (typeof token === "string") continue;
      const [name, type, format] = token;
      shape.names.add(name);
      const branches = Object.entries(format ?? {}).filter(([, one]) => Array.isArray(one));
      const keys = branches.map(([key]) => key).sort();
      if (!type) shape.printed.add(name);
      else if (type === "plural") shape.plurals.push([name, keys]);
      else if (type === "select") shape.selects.add(`${name}, select: ${keys.join(" ")}`);
      else shape.unsupported.push(type);
      for (const [, branch] of branches) read(branch, type === "plural" ? name : counted);
    }
  }
  read(message);
  return shape;
}
