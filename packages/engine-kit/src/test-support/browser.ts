import { once } from 'node:events';
import http from 'node:http';
import https from 'node:https';
import { text } from 'node:stream/consumers';
import { afterAll, afterEach, test } from '@jest/globals';
import { findChromium } from '@sortie/local-servers';
import { WebSocketServer } from 'ws';
import { launchGuardedBrowser } from '../browser/index.js';
import { Pacer } from '../http/pacer.js';

export const testWithBrowser = findChromium() ? test : test.skip;

const cleanUps = [];
afterEach(() => Promise.all(cleanUps.splice(0).map((cleanUp) => cleanUp())));

/** A route is a page's markup, or a function that writes its own reply. Its sockets greet, and log what they get. */
export async function startSite(routes = {}, certificate = undefined) {
  const site = { connections: 0, requests: [], log: [], routes };
  const server = certificate ? https.createServer(certificate) : http.createServer();
  server.on('connection', () => site.connections++);
  server.on('request', async (request, response) => {
    const { method, url, headers } = request;
    site.requests.push({ method, url, headers, body: await text(request) });
    site.log.push(`${method} ${url}`);
    const route = routes[url.split('?')[0]] ?? '';
    if (typeof route === 'function') route(response);
    else
      response
        .writeHead(200, { 'content-type': /\.js$/.test(url) ? 'text/javascript' : 'text/html' })
        .end(route);
  });
  const sockets = new WebSocketServer({ server }).on('connection', (socket, { url, headers }) => {
    site.requests.push({ method: 'GET', url, headers });
    site.log.push(`SOCKET ${url}`);
    socket.on('message', (message) => site.log.push(`MESSAGE ${message}`)).send('welcome');
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  cleanUps.push(() => {
    for (const socket of sockets.clients) socket.terminate();
    server.close().closeAllConnections();
  });
  const host = `127.0.0.1:${server.address().port}`;
  return Object.assign(site, { host, url: `${certificate ? 'https' : 'http'}://${host}` });
}

export const policyFor = (origin) => ({
  origin,
  addresses: { classes: ['loopback'], ranges: [] },
  pacer: new Pacer(1000),
  allowUntrustedCertificate: false,
});

/** One browser for a file, which starts when it is first asked for. */
export function useBrowser() {
  let starting;
  afterAll(async () => (await starting)?.close());
  const settings = { executablePath: findChromium(), signal: new AbortController().signal };
  return () => (starting ??= launchGuardedBrowser(settings));
}

/** Returns a function that opens a tab, with a list of what its guard refused. */
export function useTabs() {
  const browser = useBrowser();

  return async ({ url }, policy = {}) => {
    const refused = [];
    const onRefusal = (request, refusal) =>
      refused.push(`${refusal} ${request.method} ${request.url.pathname}`);
    const tab = await (await browser()).openTab({ ...policyFor(url), onRefusal, ...policy });
    cleanUps.push(() => tab.close());

    /** Keeps a page open until `until` has resolved. */
    const visit = (path, until = (page) => page.title(), options = {}) =>
      tab.use(async (page) => {
        await page.goto(url + path);
        return until(page);
      }, options);
    return { tab, visit, refused };
  };
}
