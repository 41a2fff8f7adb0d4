import { once } from 'node:events';
import http from 'node:http';
import { text } from 'node:stream/consumers';

/** One plain-HTTP request through a proxy, with its path sent as written. */
export async function viaProxy(proxy, url, { method = 'GET', headers, body } = {}) {
  const { hostname, port, username, password } = new URL(proxy);
  const authorization = password && { 'proxy-authorization': `Basic ${btoa(`${username}:${password}`)}` };
  const request = http.request({
    hostname,
    port,
    method,
    path: url,
    agent: false,
    headers: { host: new URL(url).host, ...authorization, ...headers },
  });
  const [response] = await once(request.end(body), 'response');
  return { status: response.statusCode, headers: response.headers, body: await text(response) };
}
