import type { EngineJob } from '@sortie/contracts';
import type { AddressPolicy } from '@sortie/domain';
import type { Pacer, Reply } from '@sortie/engine-kit';
import type { BrowserPolicy } from '@sortie/engine-kit/browser';
import type { HttpClient, Tally } from '../http/client.js';
import type { Scope } from '../scope.js';
import { withoutCacheBusters } from './app-requests.js';
import type { BrowserProblems } from './browser-problems.js';
import { CodeCache, isDecoration } from './code-cache.js';
import { installWatch } from './in-page/watch.js';
import { isNeeded, type Traffic } from './traffic.js';

export interface PolicyContext {
  job: EngineJob;
  scope: Scope;
  client: HttpClient;
  addresses: AddressPolicy;
  pacer: Pacer;
  tally: Tally;
  /** Learns from a reply whether its URL acted. */
  read: (url: URL, reply: Reply) => unknown;
}

/** What the guard lets a pass's browser send. `traffic` gives that of the page that is open. */
export function guardPolicyOf(
  { job, scope, client, addresses, pacer, tally, read }: PolicyContext,
  traffic: () => Traffic,
  problems: BrowserProblems,
): BrowserPolicy {
  const cache = new CodeCache();
  return {
    origin: scope.start.origin,
    addresses,
    pacer,
    allowUntrustedCertificate: client.credentials?.allowUntrustedCertificate ?? true,
    excludePaths: job.rules.excludePaths,
    externalHosts: [...(job.rules.externalHosts ?? []), ...(job.credentials?.externalHosts ?? [])],
    credentials: () => client.credentials,
    allows: (request) => (request.isExternal || scope.allows(request.url)) && traffic().allows(request),
    answer: (request) => {
      if (isDecoration(request)) traffic().add(request);
      return cache.answer(request);
    },
    onRequest: () => {
      tally.sent++;
    },
    onReply: (request, reply) => {
      cache.add(request, reply);
      traffic().addReply(request, reply);
      if (!request.isExternal && request.method === 'GET') read(withoutCacheBusters(request.url), reply);
    },
    onFailure: (request, _, isAbandoned) => {
      if (isAbandoned) traffic().add(request);
      else traffic().addFailure(request);
    },
    onRefusal: (request, refusal) => {
      traffic().addRefusal(request, refusal);
      if (request.isExternal && refusal !== 'write' && refusal !== 'scope')
        problems.addBlockedHost(request.url.host, isNeeded(request));
    },
    onPopup: (url) => {
      const isExternal = url.origin !== scope.start.origin;
      traffic().add({ method: 'GET', url, headers: {}, body: Buffer.alloc(0), kind: 'document', isExternal });
    },
    prepare: (page) => page.evaluateOnNewDocument(installWatch),
  };
}
