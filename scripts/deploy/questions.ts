import { createInterface } from "node:readline/promises";
import { Writable } from "node:stream";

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

/** Gives a line that the operator types, unseen if it is `secret`. */
export type Ask = (question: string, secret: boolean) => Promise<string>;

export const askAtTerminal: Ask = async (question, secret) => {
  const unseen = new Writable({ write: (_chunk, _encoding, done) => done() });
  const output = secret ? unseen : process.stdout;
  const lines = createInterface({ input: process.stdin, output, terminal: true });
  if (secret) process.stdout.write(question);
  try {
    return await lines.question(question);
  } finally {
    lines.close();
    if (secret) process.stdout.write("\n");
  }
};
