import type { Result } from "../../../shared/refusal.ts";
import { navigate } from "../../ui/navigation.ts";
import { switchPlayer } from "../../net/session.ts";
import { toast } from "../../ui/toast.tsx";

/** Sends a request that signs this device out, and takes it home as a newcomer. */
export async function leave(
  request: () => Promise<Result<null>>,
  farewell: string,
): Promise<Result<null>> {
  const result = await request();
  if (!result.ok) return result;
  await switchPlayer();
  navigate("/");
  toast(farewell);
  return result;
}
