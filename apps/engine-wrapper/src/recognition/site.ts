import { scopePathOf } from '@sortie/domain';
import type { Observation, Site } from '@sortie/engine-kit';
import type { Engagement } from '../engagement.js';
import { observationOf } from '../proxy/outcome.js';
import { refusalOf } from '../proxy/refusals.js';

/** For the wrapper's own requests, which keep the same rules as the tool's. */
export function siteOf({ rules, send, login }: Engagement): Site {
  const replies = new Map<string, Promise<Observation | undefined>>();
  const readOnly = { ...rules, allowWrites: false };
  const allows = (url: URL) =>
    !refusalOf({ method: 'GET', url, path: url.pathname + url.search, headers: {} }, readOnly);

  async function fetch(url: URL): Promise<Observation | undefined> {
    if (!allows(url)) return undefined;
    const request = { url, headers: {} };
    const reply = await send(login?.session.authorize(request) ?? request).catch(() => undefined);
    return reply && observationOf(url, reply);
  }

  function look(url: URL): Promise<Observation | undefined> {
    const reply = replies.get(url.href) ?? fetch(url);
    replies.set(url.href, reply);
    return reply;
  }
  return { root: new URL(rules.start.origin + scopePathOf(rules.start)), allows, look };
}
