import { PATH_PREFIXES } from '@sortie/contracts';
import { ServiceError } from '@sortie/service-kit';
import express, { type Express } from 'express';
import helmet from 'helmet';
import { consoleRouter } from './console-router.js';
import type { Context } from '../context.js';
import { docsRouter } from './docs-router.js';
import { apiRouter } from './api-router.js';
import { healthRouter } from './health-router.js';
import { sendError } from './send-error.js';
import { traceRequests } from './trace-requests.js';

export function createApp(context: Context): Express {
  const app = express();
  app.set('etag', false);
  app.set('trust proxy', context.settings.SVC_TRUSTED_PROXIES);

  app.use(traceRequests(context));
  app.use(
    helmet({
      contentSecurityPolicy: {
        useDefaults: false,
        directives: {
          defaultSrc: ["'self'"],
          imgSrc: ["'self'", 'data:'],
          objectSrc: ["'none'"],
          baseUri: ["'none'"],
          formAction: ["'self'"],
          frameAncestors: ["'none'"],
        },
      },
      // It would bind the operator's other subdomains. The proxy that ends TLS should send it.
      strictTransportSecurity: false,
    }),
  );

  const api = apiRouter(context);
  for (const prefix of PATH_PREFIXES) app.use(prefix, api);
  app.use(healthRouter(context));
  app.use(docsRouter());
  app.use(consoleRouter());

  app.use(() => {
    throw new ServiceError('not_found', 'There is no such route. The routes are listed at /docs.');
  });
  app.use(sendError(context));
  return app;
}
