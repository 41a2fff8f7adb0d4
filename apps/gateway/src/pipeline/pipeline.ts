import { type Caller, hasScope, isScope, type Route, routes } from '@sortie/contracts';
import { type OperationRequest, request, ServiceError } from '@sortie/service-kit';
import { type ClaimRequest, waitForJob } from '../claims/wait-for-job.js';
import type { Context } from '../context.js';
import { ownOperations } from '../operations.js';
import { audited } from './audit.js';
import type { Call } from './call.js';

const ownHandlers = new Map(ownOperations.map(({ operation, handle }) => [operation, handle]));

/**
 * The one way to run a route: authenticate, limit, authorise, audit and invoke.
 * An adapter gives `run` only for a reply that it streams, whose pages it asks for itself.
 */
export async function serve(
  context: Context,
  call: Call,
  run = (operationRequest: OperationRequest): unknown => invoke(context, call, operationRequest),
): Promise<unknown> {
  const { route } = call;
  try {
    const caller = await call.authenticate();
    await context.limiter.spend(call, caller);
    if (route.retired) throw new ServiceError('gone', route.retired);
    authorise(route, caller);

    const operationRequest = { caller, ...(await call.readInput()) };
    // A body can be held back for minutes, during which its sender may be revoked.
    if (route.audit) authorise(route, await call.authenticate());
    return await audited(context, call, operationRequest, () => run(operationRequest));
  } catch (error) {
    if (error instanceof ServiceError && error.code === 'unauthorized')
      await context.limiter.countFailedSignIn(call);
    throw error;
  }
}

/** Only a principal has scopes, and any other caller passes only where the route names its kind. */
export function authorise({ access }: Route, caller: Caller): void {
  if (!isScope(access)) {
    if (access !== 'anyone' && access !== caller.kind)
      throw new ServiceError('unauthorized', `This needs the ${access} token.`);
  } else if (caller.kind !== 'principal' || !hasScope(caller.scopes, access)) {
    throw new ServiceError('missing_scope', `This needs an API key with the ${access} scope.`);
  }
}

/** Has the route's owner run it. */
function invoke(context: Context, call: Call, operationRequest: OperationRequest): unknown {
  const { route } = call;
  if (route === routes.runnerProtocol.claimJob)
    return waitForJob(context, call, operationRequest as ClaimRequest);
  const handle = ownHandlers.get(route);
  return handle
    ? handle(operationRequest, { ...context, call })
    : request(context.bus, route, operationRequest);
}
