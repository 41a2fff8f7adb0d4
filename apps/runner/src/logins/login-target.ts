import { isHostPattern, isInScope, matchesHostPattern, parseTargetUrl, scopePathOf } from '@sortie/domain';
import { z } from 'zod';

/** Reads an entry's `target` as targets are typed. Its host may hold a `*`, for previews. */
export function readLoginTarget(typed: string, context: z.RefinementCtx): URL {
  const { url, problem } = typed.includes('*') ? parsePattern(typed) : parseTargetUrl(typed);
  if (url) return url;
  context.addIssue(problem);
  return z.NEVER;
}

function parsePattern(typed: string): ReturnType<typeof parseTargetUrl> {
  const url = URL.parse(/^https?:\/\//i.test(typed) ? typed : `https://${typed}`);
  return url?.hostname.includes('*') && isHostPattern(url.hostname)
    ? { url }
    : { problem: 'Use * only within a host, such as pr-*.preview.example.com' };
}

/** By the URL that will be scanned, never by a target's id, which the server could pair with any URL. */
export function covers(target: URL, scanUrl: URL): boolean {
  const isSameSite =
    target.protocol === scanUrl.protocol &&
    target.port === scanUrl.port &&
    matchesHostPattern(scanUrl, target.hostname);
  return isSameSite && isInScope(scanUrl, new URL(scanUrl.origin + target.pathname));
}

/** An exact host before a pattern, and then the longer path. */
export const bySpecificity = (a: URL, b: URL): number =>
  Number(a.hostname.includes('*')) - Number(b.hostname.includes('*')) ||
  scopePathOf(b).length - scopePathOf(a).length;
