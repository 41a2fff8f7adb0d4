import { type Block, type Fact, heading, paragraph, type ScanScope, type Section } from '@sortie/contracts';
import { asMinute, groupBy } from '@sortie/domain';
import type { References } from './references.js';

const MAX_EXCLUDED_PATHS = 10;

const KINDS: Record<ScanScope['kind'], string> = { full: 'Full scan', retest: 'Retest', import: 'Import' };

/** A control passes only for what its scan reached. */
export const scopeSection = ({ scans }: References): Section => ({
  id: 'scope',
  title: 'Scope of the scans',
  startsPage: true,
  blocks: [
    paragraph(
      'The latest scan, and each that is evidence for a control. They say nothing of what they did not reach.',
    ),
    ...[...scans.values()].flatMap((scan): Block[] => [
      heading(`${scan.label}: ${KINDS[scan.kind]}, ${asMinute(scan.endedAt)}`),
      {
        type: 'facts',
        facts: [
          { label: 'Scan', value: { as: 'code', text: scan.id } },
          ...reachOf(scan),
          ...warningsOf(scan),
        ],
      },
    ]),
  ],
});

function reachOf({ kind, scanUrl, engine, urlsTested, login, excludePaths }: ScanScope): Fact[] {
  if (kind === 'import')
    return [{ label: 'Tested', value: 'Nothing. An import can fail a control, but not pass one.' }];
  const unlisted = excludePaths.length - MAX_EXCLUDED_PATHS;
  const excluded =
    excludePaths.slice(0, MAX_EXCLUDED_PATHS).join(', ') + (unlisted > 0 ? ` and ${unlisted} more` : '');
  return [
    { label: 'Address', value: { as: 'code', text: scanUrl } },
    { label: 'Engine', value: engine },
    { label: 'URLs tested', value: String(urlsTested) },
    { label: 'Signed in as', value: login ?? 'Not signed in' },
    { label: 'Excluded paths', value: excluded || 'None' },
  ];
}

/** The first of each kind, so that a run of one cannot crowd out another. */
function warningsOf({ warnings }: ScanScope): Fact[] {
  if (warnings.length === 0) return [{ label: 'Warnings', value: 'None' }];
  return [...groupBy(warnings, ({ code }) => code)].map(([code, [first, ...rest]]) => {
    const aside = rest.length > 0 ? `${code}, and ${rest.length} more like it` : code;
    return { label: 'Warning', value: [`${first.message} `, { as: 'muted', text: `(${aside})` }] };
  });
}
