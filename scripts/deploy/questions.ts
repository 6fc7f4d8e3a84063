import { createInterface } from "node:readline";

/** Asks until `read` makes something of an answer. Gives `undefined` if the input ends first. */
export async function askUntil<T>(
  prompt: string,
  read: (answer: string) => T | undefined,
): Promise<T | undefined> {
  const lines = createInterface({ input: process.stdin, output: process.stdout, prompt });
  try {
    lines.prompt();
    for await (const line of lines) {
      const found = read(line.trim());
      if (found !== undefined) return found;
      lines.prompt();
    }
    return undefined;
  } finally {
    lines.close();
  }
}
