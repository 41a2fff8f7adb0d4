import { once } from 'node:events';
import { createServer, type ServerResponse } from 'node:http';
import { bind } from '../bind.js';
import type { Runtime } from '../runtime.js';
import { findDown, notReady } from './dependencies.js';

interface PrivatePort {
  host: string;
  port: number;
  /** False while the service migrates, starts or stops. */
  isServing: () => boolean;
}

/** Serves this replica's metrics and health, with no authentication, to the operator's own network. */
export async function servePrivatePort(
  { name, metrics, dependencies, shutdown }: Pick<Runtime, 'name' | 'metrics' | 'dependencies' | 'shutdown'>,
  { host, port, isServing }: PrivatePort,
): Promise<void> {
  async function answer(path: string | undefined, res: ServerResponse) {
    if (path === '/metrics') {
      const { type, text } = await metrics.render();
      return res.writeHead(200, { 'content-type': type }).end(text);
    }
    if (path === '/healthz') return sendJson(res, 200, { status: 'ok' });
    if (path !== '/readyz')
      return sendJson(res, 404, {
        error: 'This port serves /metrics, /healthz and /readyz.',
        code: 'not_found',
      });

    const down = isServing()
      ? await findDown(dependencies)
      : [{ path: name, message: 'It is starting or stopping.' }];
    if (down.length === 0) return sendJson(res, 200, { status: 'ready' });
    const { message, code, details } = notReady(down);
    return sendJson(res, 503, { error: message, code, details });
  }

  const server = createServer(
    (req, res) => void answer(req.url?.split('?')[0], res).catch(() => res.destroy()),
  );
  await bind(server, { host, port }, { host: 'SVC_METRICS_HOST', port: 'SVC_METRICS_PORT' });
  shutdown.add('the private port', () => {
    const closed = once(server.close(), 'close');
    server.closeAllConnections();
    return closed;
  });

  metrics.includeProcess();
  metrics.gauge('dependency_up', 'Whether this replica can reach a server.', ['dependency'], () =>
    Promise.all(
      [...dependencies].map(async (entry) => ({
        dependency: entry[0],
        value: 1 - (await findDown([entry])).length,
      })),
    ),
  );
}

const sendJson = (res: ServerResponse, status: number, body: object) =>
  res.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(body));
