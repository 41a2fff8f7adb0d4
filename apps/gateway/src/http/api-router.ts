import { allRoutes, type FileReference, type Route } from '@sortie/contracts';
import { deleteFile, ServiceError } from '@sortie/service-kit';
import { type Request, type Response, Router } from 'express';
import type { Context } from '../context.js';
import type { Call, Usage } from '../pipeline/call.js';
import { serve } from '../pipeline/pipeline.js';
import { clientAddressOf } from './client-address.js';
import { authenticate, browserOf } from './credentials.js';
import { readIdempotencyKey, readInput, readLastEventId, storeUpload } from './read-input.js';
import { sendOutput } from './send-output.js';
import { type MessagesRequest, streamMessages } from './stream-messages.js';

const paramCount = ({ path }: Route): number => path.split(':').length;

export function apiRouter(context: Context): Router {
  const router = Router();

  // So that `findings/export` is tried before `findings/:id`.
  for (const route of allRoutes.toSorted((a, b) => paramCount(a) - paramCount(b))) {
    const method = route.method.toLowerCase() as Lowercase<Route['method']>;
    router[method](route.path, (req, res) => answer(context, route, req, res));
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

/** Turns a request into a call of the pipeline, and its output into the reply. */
async function answer(context: Context, route: Route, req: Request, res: Response): Promise<void> {
  res.locals.routeName = route.name;
  res.set('cache-control', 'no-store');

  let file: FileReference | undefined;
  const call: Call = {
    route,
    address: clientAddressOf(req),
    browser: browserOf(req, res),
    authenticate: () => authenticate(context, route, req),
    onUsage: (usage) => setRateLimitHeaders(res, usage),
    onHangUp: (listener) => (res.closed ? listener() : res.once('close', listener)),
    async readInput() {
      const fields = await readInput(route, req, res);
      if (route.stream) return { input: { ...fields, after: readLastEventId(req) } };
      const idempotencyKey = readIdempotencyKey(route, req);
      if (route.maxUploadBytes) file = await storeUpload(context.bus, req, route.maxUploadBytes);
      return { input: file ? { ...fields, file } : fields, idempotencyKey };
    },
  };

  if (route.stream) {
    await serve(context, call, (request) => streamMessages(context, call, request as MessagesRequest, res));
    return;
  }
  // The reply need not wait: without the key, which ends with this request, what is left of the file cannot be read.
  const output = await serve(context, call).finally(() => void (file && deleteFile(context.bus, file)));
  await sendOutput(context, route, res, output);
}

function setRateLimitHeaders(
  res: Response,
  { limit, remaining, resetsInMs, retryAfterSeconds }: Usage,
): void {
  res.set({
    'x-ratelimit-limit': String(limit),
    'x-ratelimit-remaining': String(remaining),
    'x-ratelimit-reset': String(Math.ceil((Date.now() + resetsInMs) / 1000)),
  });
  if (retryAfterSeconds) res.set('retry-after', String(retryAfterSeconds));
}
