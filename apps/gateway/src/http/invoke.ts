import { hints, type Route, routes } from '@sortie/contracts';
import { type OperationRequest, request, waitForHint } from '@sortie/service-kit';
import type { Response } from 'express';
import type { Context } from '../context.js';
import { ownOperations } from '../operations.js';

const { claimJob } = routes.runnerProtocol;
const ownHandlers = new Map(ownOperations.map(({ operation, handle }) => [operation, handle]));

/** Has the route's owner run it. */
export function invoke(context: Context, route: Route, operationRequest: OperationRequest, res: Response) {
  if (route === claimJob)
    return waitForJob(context, operationRequest as OperationRequest<typeof claimJob>, res);
  return (
    ownHandlers.get(route)?.(operationRequest, { ...context, res }) ??
    request(context.bus, route, operationRequest)
  );
}

/** The waiting happens here because only the gateway sees a runner hang up, after which no job may be claimed for it. */
async function waitForJob(
  { bus, closing }: Context,
  claim: OperationRequest<typeof claimJob>,
  res: Response,
) {
  if (closing.aborted || res.closed) return null;
  const abandoned = new AbortController();
  const abandon = () => abandoned.abort();
  res.once('close', abandon);
  closing.addEventListener('abort', abandon);

  const { accountId, network } = claim.caller;
  const wait = {
    subject: hints.jobOffered(accountId, network),
    seconds: claim.input.wait,
    signal: abandoned.signal,
  };
  try {
    return await waitForHint(bus, wait, () => request(bus, claimJob, claim));
  } finally {
    closing.removeEventListener('abort', abandon);
  }
}
