import type { Result } from "../../../shared/refusal.ts";
import { navigate } from "../../ui/navigation.ts";
import { toast } from "../../ui/toast.tsx";
import type { Client } from "../../client/index.ts";
import type { AccountView } from "../../../shared/protocol/account.ts";

/** Sends a request that signs this device out, and takes it home as a newcomer. */
export async function leave(
  client: Client,
  request: () => Promise<Result<null>>,
  farewell: string,
): Promise<Result<null>> {
  const result = await request();
  if (!result.ok) return result;
  await client.switchPlayer();
  navigate("/");
  toast(farewell);
  return result;
}

/** Whether the player could get back in with no device left. */
export function hasLastingWayIn({ passkeys, recoveryAt, email }: AccountView): boolean {
  return passkeys.length > 0 || recoveryAt !== null || Boolean(email?.address);
}
