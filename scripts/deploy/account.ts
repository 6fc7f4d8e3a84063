import { createInterface } from "node:readline";

export interface Account {
  id: string;
  name: string;
}

/** Asks until the answer names one of `accounts`, or the input ends. */
export async function askAccount(accounts: readonly Account[]): Promise<Account> {
  console.log("You have several Cloudflare accounts.");
  for (const [index, { id, name }] of accounts.entries()) {
    console.log(`  ${index + 1}. ${name} (${id})`);
  }
  const prompt = `Deploy to which? (1 to ${accounts.length}): `;
  const lines = createInterface({ input: process.stdin, output: process.stdout, prompt });
  try {
    lines.prompt();
    for await (const line of lines) {
      const account = accounts.find(({ id }, index) => [id, `${index + 1}`].includes(line.trim()));
      if (account) return account;
      lines.prompt();
    }
  } finally {
    lines.close();
  }
  throw new Error("\nNo account was chosen, so nothing was deployed. Set CLOUDFLARE_ACCOUNT_ID.");
}
