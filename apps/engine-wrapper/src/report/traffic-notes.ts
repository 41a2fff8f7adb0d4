import { counted } from '@sortie/domain';
import { REFUSALS } from '../proxy/refusals.js';
import type { Traffic } from '../proxy/traffic.js';

/** A scanner's odd requests always break a few times, which is not worth a warning. */
const NOTABLE_SHARE = 0.1;

const refusalsOf = ({ refusals }: Traffic): string =>
  [...refusals].map(([refusal, count]) => `${count} ${REFUSALS[refusal]}`).join(', ');

export const summaryOf = (traffic: Traffic): string =>
  `The guard let ${counted(traffic.forwarded, 'request')} through, and refused ${refusalsOf(traffic) || 'none'}.`;

export function whyNotReached(name: string, traffic: Traffic): string | undefined {
  if (traffic.replies > 0) return undefined;
  if (traffic.forwarded > 0) return `${name} never reached the target: ${traffic.failures.lastReason}.`;
  return traffic.refusals.size > 0
    ? `${name} never reached the target: the guard refused every request (${refusalsOf(traffic)}).`
    : `${name} sent no request through the guard proxy, so it either did not scan or ignored the proxy.`;
}

export const describeFailures = ({ failures, forwarded }: Traffic): string | undefined =>
  failures.count > forwarded * NOTABLE_SHARE
    ? `${failures.count} of ${counted(forwarded, 'request')} failed, the last because ${failures.lastReason}.`
    : undefined;
