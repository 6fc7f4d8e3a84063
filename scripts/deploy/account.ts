import { askUntil } from "./questions.ts";

interface Account {
  id: string;
  name: string;
}

/** Asks until the answer names one of `accounts`, or the input ends. */
export async function askAccount(accounts: readonly Account[]): Promise<Account> {
  console.log("You have several Cloudflare accounts.");
  for (const [index, { id, name }] of accounts.entries()) {
    console.log(`  ${index + 1}. ${name} (${id})`);
  }
  const account = await askUntil(`Deploy to which? (1 to ${accounts.length}): `, (answer) =>
    accounts.find(({ id }, index) => [id, `${index + 1}`].includes(answer)),
  );
  if (account) return account;
  throw new Error("\nNo account was chosen, so nothing was deployed. Set CLOUDFLARE_ACCOUNT_ID.");
}
