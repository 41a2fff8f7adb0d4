import { allRoutes, hasScope, type Route, type Scope } from '@sortie/contracts';
import { ServiceError } from '@sortie/service-kit';
import { type Request, type Response, Router } from 'express';
import { audited } from '../audit/audited.js';
import type { Context } from '../context.js';
import { authenticate } from './authenticate.js';
import { invoke } from './invoke.js';
import { createRateLimiter, type RateLimiter } from './rate-limit.js';
import { readIdempotencyKey, readInput } from './read-input.js';

/** One Express route for each route of the contracts. */
export function apiRouter(context: Context): Router {
  const router = Router();
  const limiter = createRateLimiter(context.redis);

  for (const route of allRoutes) {
    const method = route.method.toLowerCase() as Lowercase<Route['method']>;
    router[method](route.path, async (req, res) => {
      res.set('cache-control', 'no-store');
      try {
        await serve(context, limiter, route, req, res);
      } catch (error) {
        if (error instanceof ServiceError && error.code === 'unauthorized')
          await limiter.countFailedSignIn(req, res);
        throw error;
      }
    });
  }

  for (const path of new Set(allRoutes.map((route) => route.path))) {
    const allowed = allRoutes.flatMap((route) => (route.path === path ? [route.method] : [])).join(', ');
    router.all(path, (req, res) => {
      res.set('allow', allowed);
      throw new ServiceError('method_not_allowed', `This route takes ${allowed}, not ${req.method}.`);
    });
  }
  return router;
}

/** The body is read last, so that only a caller who is let in can make the gateway parse one. */
async function serve(context: Context, limiter: RateLimiter, route: Route, req: Request, res: Response) {
  const { caller, budget } = await authenticate(context, route, req);
  await limiter.spend(budget, res);

  if (route.retired) throw new ServiceError('gone', route.retired);
  if (caller.kind === 'key' && !hasScope(caller.scopes, route.access as Scope)) {
    throw new ServiceError('missing_scope', `This needs an API key with the ${route.access} scope.`);
  }

  const request = {
    caller,
    input: await readInput(route, req, res),
    idempotencyKey: readIdempotencyKey(route, req),
  };
  const output = await audited(context, { ...request, route, address: req.ip }, () =>
    invoke(context, route, request, res),
  );

  if (output === null) res.status(204).end();
  else res.status(route.status ?? 200).json(output);
}
