import type { IncomingMessage, RequestListener, ServerResponse } from 'node:http';
import { text } from 'node:stream/consumers';
import type { OpenArea } from './areas/index.js';
import { notFound, page } from './layout.js';
import { answerForMembers } from './members/area.js';
import type { Members } from './members/members.js';
import { type Reply, type Routes, type Visit, withHeaders } from './route.js';
import { accountRoutes } from './routes/account.js';
import { apiRoutes } from './routes/api.js';
import { fileRoutes } from './routes/files.js';
import { shopRoutes } from './routes/shop.js';
import { siteHeaders } from './site-headers.js';

const MAX_LOGGED = 100_000;

const ROUTES: Routes = { ...shopRoutes, ...accountRoutes, ...apiRoutes, ...fileRoutes };

export interface LoggedRequest {
  method: string;
  /** The path and query. */
  target: string;
  body: string;
}

/** What can be switched while the demo runs. */
interface Switches {
  has: Visit['has'];
  isBroken: (path: string) => boolean;
  members: Members | undefined;
  areas: OpenArea[];
  log: LoggedRequest[];
}

function answer(visit: Visit, areas: OpenArea[]): Reply {
  for (const area of areas) {
    const reply = area.answer(visit);
    if (reply) return reply;
  }
  if (visit.method !== 'GET' && visit.method !== 'HEAD') {
    return withHeaders(page('Read only', '<p>This shop takes no orders.</p>', 405), { allow: 'GET, HEAD' });
  }
  return ROUTES[visit.url.pathname]?.(visit) ?? notFound();
}

export function createApp(scheme: 'http' | 'https', switches: Switches): RequestListener {
  const { has, isBroken, members, areas, log } = switches;
  const sections = [...(members ? [{ path: '/members', title: 'The tea club' }] : []), ...areas];

  async function serve(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const url = URL.parse(`${scheme}://${request.headers.host ?? 'localhost'}${request.url ?? '/'}`);
    if (!url) {
      response.writeHead(400).end();
      return;
    }
    const { method = 'GET' } = request;
    const sent = method === 'GET' ? '' : await text(request);
    if (log.length < MAX_LOGGED) log.push({ method, target: request.url ?? '', body: sent });
    const visit = {
      method,
      url,
      headers: request.headers,
      body: sent,
      has,
      sections,
    };
    const forMembers = members && answerForMembers(visit, members);
    const { status, headers, body } = isBroken(url.pathname)
      ? page('Out of order', '<p>Please come back later.</p>', 500)
      : (forMembers ?? answer(visit, areas));
    response.writeHead(status, { ...siteHeaders(visit), ...headers }).end(body);
  }
  return (request, response) => void serve(request, response).catch(() => response.destroy());
}
