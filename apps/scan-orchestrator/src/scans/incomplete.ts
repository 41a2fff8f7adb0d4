import {
  APP_NOT_SEEN,
  type Incomplete,
  KNOWN_FINDINGS_UNAVAILABLE,
  OUT_OF_TIME,
  type ScanDetail,
  type ScanLimit,
} from '@sortie/contracts';
import { firstLimitOf, totalOf } from '@sortie/domain';
import type { Scan } from '../generated/client.js';

type Facts = Pick<
  ScanDetail,
  'status' | 'executionMode' | 'rules' | 'warnings' | 'urlsTested' | 'findingsCount'
> &
  Pick<Scan, 'startedAt' | 'outcome'>;

/**
 * Why a scan's result is less than its status suggests. It is worked out from what the scan recorded, so it holds for
 * any engine. An engine is told only how long it has, and so cannot say which limit that was.
 */
export function findIncomplete(scan: Facts): Incomplete | null {
  if (scan.executionMode === 'import') return null;
  const cut = findTimeLimit(scan);
  const incomplete = (reason: Incomplete['reason'], sentence?: string): Incomplete => ({
    reason,
    limit: cut?.limit ?? null,
    message: [sentence, cut?.sentence].filter(Boolean).join(' '),
  });

  const notSeen = findAppNotSeen(scan.warnings);
  if (notSeen && scan.outcome === 'completed') return incomplete('app_not_seen', notSeen.message);
  // The counts are final only once the status shows the outcome.
  if (scan.status === 'completed' && scan.urlsTested === 0 && totalOf(scan.findingsCount) === 0)
    return incomplete('nothing_tested', 'The scan tested no URL, so it says nothing about the target.');
  return cut && (scan.outcome === 'completed' || scan.outcome === 'failed') ? incomplete('cut_short') : null;
}

export const findAppNotSeen = (warnings: ScanDetail['warnings']) =>
  warnings.find(({ code }) => code === APP_NOT_SEEN || code === KNOWN_FINDINGS_UNAVAILABLE);

function findTimeLimit({
  warnings,
  rules,
  startedAt,
}: Facts): { limit: ScanLimit; sentence: string } | undefined {
  if (!startedAt || !warnings.some(({ code }) => OUT_OF_TIME.includes(code))) return undefined;
  const { kind, at } = firstLimitOf(rules, startedAt);
  const causes: Record<ScanLimit, string> = {
    time_limit: `its time limit of ${rules.maxMinutes} min. Raise the limit in the target's rules, or narrow the scan`,
    testing_window: `its testing window, which was open until ${at.toISOString()}. Start it earlier, or widen the window`,
    authorization: `its authorization, which was valid until ${at.toISOString()}. Renew that in the target's rules`,
  };
  return { limit: kind, sentence: `The scan was cut short by ${causes[kind]}.` };
}
