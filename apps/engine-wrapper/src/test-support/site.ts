import { once } from 'node:events';
import http from 'node:http';
import { text } from 'node:stream/consumers';
import { afterEach } from '@jest/globals';

const running = [];

afterEach(() => {
  for (const server of running.splice(0)) server.close().closeAllConnections();
});

export const page = (body, headers = {}, status = 200) => ({
  status,
  body,
  headers: { 'content-type': 'text/html', ...headers },
});

export const status = (code, headers = {}) => page('', headers, code);

export const LOGIN_FORM = page('<title>Sign in</title><form><input type="password"></form>');

/** Serves routes on loopback until the test ends. A route is a reply, or a function that gives or writes one. */
export async function startSite(routes = {}) {
  const requests = [];
  const server = http.createServer(async (request, response) => {
    const { method, url: target, headers } = request;
    const seen = { method, target, headers, at: performance.now(), body: await text(request) };
    requests.push(seen);

    const route = routes[target.split('?')[0]] ?? routes['*'] ?? status(404);
    const reply = typeof route === 'function' ? route(seen, response) : route;
    if (reply) response.writeHead(reply.status, reply.headers).end(reply.body);
  });
  running.push(server);
  await once(server.listen(0, '127.0.0.1'), 'listening');

  const url = `http://127.0.0.1:${server.address().port}`;
  return { url, routes, requests, targets: () => requests.map(({ target }) => target) };
}
