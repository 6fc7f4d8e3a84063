import { parseArgs, type ParseArgsOptionsConfig } from "node:util";
import { oneLine } from "../shared/protocol/text.ts";

export interface CommandLine {
  readonly flags: Readonly<Record<string, string | boolean | undefined>>;
  readonly words: string[];
  /** Prints a problem and the usage, and gives the code to exit with. */
  misused(problem: string): number;
}

/** Runs `main` on this process's arguments, unless they ask for help or misuse a flag. Gives the code to exit with. */
export async function withCommandLine(
  usage: string,
  known: ParseArgsOptionsConfig,
  main: (line: CommandLine) => number | Promise<number>,
): Promise<number> {
  const options: ParseArgsOptionsConfig = { ...known, help: { type: "boolean", short: "h" } };
  const { values: flags, positionals: words } = parseArgs({ options, strict: false });
  function misused(problem: string): number {
    console.error(`${oneLine(problem)}\n\n${usage}`);
    return 2;
  }
  for (const [flag, value] of Object.entries(flags)) {
    if (!Object.hasOwn(options, flag)) return misused(`There is no option "${flag}".`);
    if (options[flag].type === "boolean" && value !== true)
      return misused(`--${flag} takes no value.`);
  }
  if (!flags.help) return main({ flags, words, misused });
  console.log(usage);
  return 0;
}
