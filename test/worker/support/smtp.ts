// Stands in for `worker/mail/smtp.ts`, in every file of this project. The system tests speak real SMTP.

export const inboxes = new Map();

export const sendsMail = () => true;

export async function sendMail(letter) {
  const inbox = inboxes.get(letter.to);
  const outcome = inbox?.answer() ?? "gone";
  if (outcome === "delivered") inbox.received.push({ ...letter, at: Date.now() });
  return { at: Date.now(), outcome, status: null };
}
