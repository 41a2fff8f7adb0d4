import type { RequestListener } from 'node:http';
import { page } from './layout.js';
import { type Reply, type Routes, type Visit, withHeaders } from './route.js';
import { accountRoutes } from './routes/account.js';
import { apiRoutes } from './routes/api.js';
import { fileRoutes } from './routes/files.js';
import { shopRoutes } from './routes/shop.js';
import { siteHeaders } from './site-headers.js';

const ROUTES: Routes = { ...shopRoutes, ...accountRoutes, ...apiRoutes, ...fileRoutes };

/** What can be switched while the demo runs. */
interface Switches {
  has: Visit['has'];
  isBroken: (path: string) => boolean;
}

function answer(method: string | undefined, visit: Visit): Reply {
  if (method !== 'GET' && method !== 'HEAD') {
    return withHeaders(page('Read only', '<p>This shop takes no orders.</p>', 405), { allow: 'GET, HEAD' });
  }
  return ROUTES[visit.url.pathname]?.(visit) ?? page('Not found', '<p>There is no such page.</p>', 404);
}

export const createApp =
  (scheme: 'http' | 'https', { has, isBroken }: Switches): RequestListener =>
  (request, response) => {
    const url = URL.parse(`${scheme}://${request.headers.host ?? 'localhost'}${request.url ?? '/'}`);
    if (!url) {
      response.writeHead(400).end();
      return;
    }
    const visit = { url, headers: request.headers, has };
    const { status, headers, body } = isBroken(url.pathname)
      ? page('Out of order', '<p>Please come back later.</p>', 500)
      : answer(request.method, visit);
    response.writeHead(status, { ...siteHeaders(visit), ...headers }).end(body);
  };
