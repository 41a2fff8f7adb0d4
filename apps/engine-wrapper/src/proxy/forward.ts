import { headersToSend, type RawReply, type Upstream } from '@sortie/engine-kit/proxy';
import type { LoginWatch } from './login-watch.js';
import { verdictOn } from './outcome.js';
import { isRead, type ToolRequest } from './refusals.js';
import type { Traffic } from './traffic.js';

export interface Route {
  upstream: Upstream;
  traffic: Traffic;
  login: LoginWatch | undefined;
}

/** Sends a request with the credentials, once more if its session had expired, and records the answer. */
export async function forward(
  request: ToolRequest,
  body: Buffer,
  route: Route,
  signal: AbortSignal,
): Promise<RawReply> {
  const { traffic, login } = route;
  let attempt = await send(request, body, route, signal);

  if (login && attempt.verdict.outcome === 'barred') {
    await login.confirm();
    const isRenewed = !login.isLost && login.session.credentials !== attempt.sentWith;
    if (isRenewed && isRead(request.method)) attempt = await send(request, body, route, signal);
  }

  const { reply, verdict, sentWith } = attempt;
  traffic.record(request, verdict);
  traffic.kept.add(request, reply, verdict.outcome);
  if (reply.status < 500) traffic.replies++;
  else traffic.addFailure(`it answered ${reply.status}`);
  if (sentWith) await login?.add({ sentWith, spoil: () => traffic.record(request, { outcome: 'failed' }) });
  return reply;
}

async function send(request: ToolRequest, body: Buffer, { upstream, login }: Route, signal: AbortSignal) {
  const { method, url, path, headers } = request;
  let sentWith = login?.session.credentials;
  const reply = await upstream.send(
    url,
    () => {
      sentWith = login?.session.credentials;
      const { search } = login?.session.authorize({ url, headers: {} }).url ?? url;
      return {
        method,
        path: search === url.search ? path : path.replace(/[?#].*/s, '') + search,
        headers: headersToSend(headers, sentWith),
        body,
      };
    },
    signal,
  );
  return { reply, verdict: verdictOn(url, reply), sentWith };
}
