import { INCOMPLETE_PHRASES, type Target } from '@sortie/contracts';
import { toPlainLine } from '@sortie/domain';

/** What to print in place of "No findings" for targets whose last scan left them untested. Empty if none did. */
export const formatUntested = (targets: Target[]): string =>
  targets
    .flatMap(({ scanUrl, lastScan }) =>
      lastScan?.incomplete
        ? toPlainLine(
            `Findings may be missing: the last scan of ${scanUrl} ${INCOMPLETE_PHRASES[lastScan.incomplete]} (scan ${lastScan.id}).`,
          )
        : [],
    )
    .join('\n');
