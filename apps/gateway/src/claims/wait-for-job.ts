import { AsyncResource } from 'node:async_hooks';
import { hints, routes } from '@sortie/contracts';
import { onHint, type OperationRequest, request } from '@sortie/service-kit';
import type { Context } from '../context.js';
import type { Call } from '../pipeline/call.js';
import { type ClaimResult, WaitingClaim } from './waiting-claim.js';

const { claimJob } = routes.runnerProtocol;

export type ClaimRequest = OperationRequest<typeof claimJob>;

/** The waiting happens here because only the gateway sees a runner hang up, after which no job may be claimed for it. */
export async function waitForJob(
  { bus, closing, waitingRooms }: Context,
  call: Call,
  claimRequest: ClaimRequest,
): Promise<ClaimResult> {
  const { caller, input } = claimRequest;
  // Bound, so that an attempt has this request's id, whoever starts it.
  const claimNow = AsyncResource.bind(() => request(bus, claimJob, claimRequest));
  const claim = new WaitingClaim(caller.runnerId, claimNow);
  call.onHangUp(claim.giveUp);
  if (closing.aborted || claim.isOver) return null;
  if (input.wait === 0) return claimNow();

  // It listens before its first attempt, so that no hint can fall between the two.
  const leaveRoom = waitingRooms.enter(caller, claim);
  const stopListening = onHint(bus, hints.runnerChanged(caller.runnerId), () => void claim.attempt());
  // The last attempt makes up for a lost hint, and shows that the runner is still there.
  const timer = setTimeout(() => void claim.attempt().then(claim.giveUp), input.wait * 1000);
  closing.addEventListener('abort', claim.giveUp);
  try {
    void claim.attempt();
    return await claim.result;
  } finally {
    closing.removeEventListener('abort', claim.giveUp);
    clearTimeout(timer);
    stopListening();
    leaveRoom();
  }
}
