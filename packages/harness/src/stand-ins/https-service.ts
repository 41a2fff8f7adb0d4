import { once } from 'node:events';
import { createServer } from 'node:https';
import { text } from 'node:stream/consumers';
import { generate } from 'selfsigned';

/** For 127.0.0.1, and signed by itself. */
export async function makeCertificate() {
  const { private: key, cert } = await generate([{ name: 'commonName', value: 'Stand-in' }], {
    keyType: 'ec',
    algorithm: 'sha256',
    extensions: [{ name: 'subjectAltName', altNames: [{ type: 7, ip: '127.0.0.1' }] }],
  });
  return { key, cert };
}

/**
 * A loopback server with any number of endpoints, each under a path of its own. An endpoint's `answer` gives
 * `[status, body, headers]` for a request, as the real service would.
 */
export async function startHttpsService({ key, cert }) {
  const endpoints = new Map();
  const server = createServer({ key, cert }, async (req, res) => {
    const [, name, path] = /^\/([^/]*)(.*)$/.exec(req.url);
    const raw = await text(req).catch(() => undefined);
    const request = { method: req.method, path, url: req.url, headers: req.headers, raw };
    const endpoint = endpoints.get(name);
    const reply =
      raw === undefined ? undefined : ((await endpoint?.receive(request)) ?? (endpoint ? undefined : [404]));
    if (!reply) return req.socket.destroy();

    const [status, body = '', headers] = reply;
    res.writeHead(status, headers).end(typeof body === 'string' ? body : JSON.stringify(body));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address();

  return {
    host: `127.0.0.1:${port}`,
    add(name, endpoint) {
      endpoints.set(name, endpoint);
      return Object.assign(endpoint, { url: `https://127.0.0.1:${port}/${name}` });
    },
    endpoints: () => [...endpoints.values()],
    close: () => server.close().closeAllConnections(),
  };
}

export class Endpoint {
  /** All that arrived, whatever the answer. */
  requests = [];
  /** What it refused by the real service's rules. Any of these fails the test. */
  complaints = [];
  #script = [];

  constructor(clock) {
    this.clock = clock;
  }

  /** Replies for the next requests, in place of its own. A function gets the request, and what it would have done. */
  willAnswer(...replies) {
    this.#script.push(...replies);
  }

  /** Does the work, and then hangs up. */
  willLoseReply() {
    this.willAnswer((_, answer) => void answer());
  }

  /** Never answers the next request. */
  willHang() {
    this.willAnswer(() => new Promise(() => undefined));
  }

  receive(request) {
    this.requests.push(request);
    const answer = () => this.answer(request, parseJson(request));
    const scripted = this.#script.shift() ?? answer;
    return typeof scripted === 'function' ? scripted(request, answer) : scripted;
  }

  refuse(complaint, reply) {
    this.complaints.push(complaint);
    return reply;
  }
}

function parseJson({ raw, headers }) {
  try {
    return headers['content-type'] === 'application/json' ? JSON.parse(raw) : undefined;
  } catch {
    return undefined;
  }
}
