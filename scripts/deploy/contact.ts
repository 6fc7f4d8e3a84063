import { askUntil } from "./questions.ts";

const MAILTO = /^mailto:[\w.+'-]+@([^@/:?#]+)$/;
const HTTPS = /^https:\/\/([^@/:?#]+)(?::\d+)?(?:\/[\w./~%@+-]*)?$/;
const PUBLIC_HOST = /^([a-z\d]([a-z\d-]*[a-z\d])?\.)+[a-z][a-z\d-]*[a-z\d]$/i;
/** Names that are reserved for examples and private networks. */
const RESERVED = /(^|\.)(localhost|local|internal|test|invalid|example|example\.(com|net|org))$/i;

/** What a push service would hold against this contact address, if anything. */
export function contactFault(contact: string): string | null {
  const host = (MAILTO.exec(contact) ?? HTTPS.exec(contact))?.[1];
  if (!host) {
    return "Write mailto: and a mail address, or an https:// address, with no spaces, brackets or query.";
  }
  if (RESERVED.test(host) || !PUBLIC_HOST.test(host)) {
    return `Nobody can reach you at "${host}". Give an address on a real, public domain.`;
  }
  return null;
}

export function checkedContact(contact: string): string {
  const fault = contactFault(contact);
  if (fault) throw new Error(`PUSH_CONTACT will not do. ${fault}`);
  return contact;
}

/** Asks until the answer will do, or the input ends. */
export async function askContact(): Promise<string> {
  console.log("Push services want a mailto: or https: address at which they can reach you.");
  const contact = await askUntil("Contact address: ", (answer) => {
    const address = answer.replace(/^(?=[^:]+@)/, "mailto:");
    const fault = contactFault(address);
    if (fault) console.log(fault);
    return fault ? undefined : address;
  });
  if (contact) return contact;
  throw new Error("\nNo contact address was given, so nothing was deployed. Set PUSH_CONTACT.");
}
