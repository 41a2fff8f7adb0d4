import { once } from 'node:events';
import http from 'node:http';
import { afterEach } from '@jest/globals';

const running = [];

afterEach(() => {
  for (const server of running.splice(0)) server.close().closeAllConnections();
});

export const html = (body, headers = {}, status = 200) => ({
  status,
  body,
  headers: { 'content-type': 'text/html', ...headers },
});

export const file = (mediaType, body, status = 200) => html(body, { 'content-type': mediaType }, status);

export const redirect = (location) => ({ status: 302, headers: { location } });

export const linksTo = (...hrefs) => html(hrefs.map((href) => `<a href="${href}">${href}</a>`).join(''));

/**
 * Serves routes on loopback until the test ends, and records what it is asked. A route is a reply, or a
 * function that returns one or writes its own. `*` answers every other path.
 */
export async function startSite(routes = {}) {
  const requests = [];
  const server = http.createServer((request, response) => {
    const url = new URL(`http://${request.headers.host}${request.url}`);
    requests.push({ method: request.method, path: url.pathname, target: request.url });

    const route = routes[url.pathname] ?? routes['*'] ?? html('Not found', {}, 404);
    const reply = typeof route === 'function' ? route({ url, request, response }) : route;
    if (reply) response.writeHead(reply.status, reply.headers).end(reply.body);
  });
  running.push(server);
  await once(server.listen(0, '127.0.0.1'), 'listening');

  const { port } = server.address();
  return {
    url: `http://127.0.0.1:${port}`,
    port,
    server,
    requests,
    paths: () => requests.map(({ path }) => path),
    targets: () => requests.map(({ target }) => target),
  };
}
