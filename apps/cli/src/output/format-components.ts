import type { ComponentSummary } from '@sortie/contracts';
import { listCounts, someOf } from '@sortie/domain';
import { formatTable } from './table.js';
import type { Style } from './terminal.js';

const MAX_VERSIONS_SHOWN = 2;

export function formatComponents(components: readonly ComponentSummary[], style: Style): string {
  return formatTable(
    components,
    {
      PACKAGE: ({ name }) => name,
      ECOSYSTEM: ({ ecosystem }) => ecosystem ?? '',
      VERSIONS: ({ affectedVersions }) => someOf(affectedVersions, MAX_VERSIONS_SHOWN),
      FINDINGS: ({ findingsCount }) => listCounts(findingsCount),
      ...(components.some(({ knownExploitedCount }) => knownExploitedCount > 0) && {
        'KNOWN EXPLOITED': ({ knownExploitedCount }: ComponentSummary) => String(knownExploitedCount || ''),
      }),
      TARGETS: ({ targetIds }) => String(targetIds.length),
      'UPGRADE TO': ({ upgrade }) => upgrade?.version ?? '',
      CLOSES: ({ upgrade }) => String(upgrade?.closes ?? ''),
      'NO FIX': ({ withoutFix }) => (withoutFix > 0 ? String(withoutFix) : ''),
    },
    style,
    'No finding that matches is in a package.',
  );
}
