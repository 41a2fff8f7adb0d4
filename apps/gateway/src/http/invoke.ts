import { type Route, routes } from '@sortie/contracts';
import { type OperationRequest, request } from '@sortie/service-kit';
import type { Response } from 'express';
import { type ClaimRequest, waitForJob } from '../claims/wait-for-job.js';
import type { Context } from '../context.js';
import { ownOperations } from '../operations.js';

const { claimJob } = routes.runnerProtocol;
const ownHandlers = new Map(ownOperations.map(({ operation, handle }) => [operation, handle]));

/** Has the route's owner run it. */
export function invoke(context: Context, route: Route, operationRequest: OperationRequest, res: Response) {
  if (route === claimJob) return waitForJob(context, operationRequest as ClaimRequest, res);
  return (
    ownHandlers.get(route)?.(operationRequest, { ...context, res }) ??
    request(context.bus, route, operationRequest)
  );
}
