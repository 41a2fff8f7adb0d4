import { allRoutes, hasScope, type Route, type Scope } from '@sortie/contracts';
import { ServiceError } from '@sortie/service-kit';
import { type Request, type RequestHandler, type Response, Router } from 'express';
import { audited } from '../audit/audited.js';
import type { Context } from '../context.js';
import { type MessagesRequest, streamMessages } from '../streams/stream-messages.js';
import { authenticate } from './authenticate.js';
import { clientAddressOf } from './client-address.js';
import { invoke } from './invoke.js';
import { createRateLimiter, type RateLimiter } from './rate-limit.js';
import { readIdempotencyKey, readInput, readLastEventId } from './read-input.js';
import { sendOutput } from './send-output.js';
import { withUpload } from './upload.js';

const paramCount = ({ path }: Route): number => path.split(':').length;

/** Express ignores case. */
const firstSegmentOf = (path: string): string => path.split('/', 2)[1]?.toLowerCase() ?? '';

/** One Express route for each route of the contracts. Express tries its routes in turn, so they are grouped by first segment. */
export function apiRouter(context: Context): RequestHandler {
  const limiter = createRateLimiter(context.redis);
  const routers = new Map<string, Router>();
  for (const segment of new Set(allRoutes.map(({ path }) => firstSegmentOf(path)))) {
    const group = allRoutes.filter(({ path }) => firstSegmentOf(path) === segment);
    routers.set(segment, routerFor(context, limiter, group));
  }

  return (req, res, next) => {
    const router = routers.get(firstSegmentOf(req.path));
    if (router) void router(req, res, next);
    else next();
  };
}

function routerFor(context: Context, limiter: RateLimiter, group: Route[]): Router {
  const router = Router();

  // So that `findings/export` is tried before `findings/:id`.
  for (const route of group.toSorted((a, b) => paramCount(a) - paramCount(b))) {
    const method = route.method.toLowerCase() as Lowercase<Route['method']>;
    router[method](route.path, async (req, res) => {
      res.locals.routeName = route.name;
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

  for (const path of new Set(group.map((route) => route.path))) {
    const allowed = group.flatMap((route) => (route.path === path ? [route.method] : [])).join(', ');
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
  if (route.rendersPdf && caller.kind === 'principal') await limiter.spendOnPdf(caller.actor.id, res);

  if (route.retired) throw new ServiceError('gone', route.retired);
  if (caller.kind === 'principal' && !hasScope(caller.scopes, route.access as Scope)) {
    throw new ServiceError('missing_scope', `This needs an API key with the ${route.access} scope.`);
  }

  const fields = await readInput(route, req, res);
  if (route.stream) {
    const request = { caller, input: { ...fields, after: readLastEventId(req) } } as MessagesRequest;
    await context.streams.hold(request.caller.actor.id, res, () =>
      streamMessages(context, request, req, res),
    );
    return;
  }

  const idempotencyKey = readIdempotencyKey(route, req);
  const run = (input: object, recorded = input) =>
    audited(context, { caller, input: recorded, idempotencyKey, route, address: clientAddressOf(req) }, () =>
      invoke(context, route, { caller, input, idempotencyKey }, res),
    );
  const output = await (route.maxUploadBytes
    ? withUpload(context.bus, req, route.maxUploadBytes, (file) =>
        run({ ...fields, file }, { ...fields, file: { size: file.size, sha256: file.sha256 } }),
      )
    : run(fields));

  await sendOutput(context, route, res, output);
}
