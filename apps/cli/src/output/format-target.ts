import { INCOMPLETE_LABELS, type Runner, type TargetDetail } from '@sortie/contracts';
import { asMinute } from '@sortie/domain';
import { formatTestingWindow } from '../input/testing-window.js';
import { formatFields } from './table.js';
import type { Style } from './terminal.js';

export function formatTarget(
  { rules, lastScan, ...target }: TargetDetail,
  pinned: readonly Runner[],
  style: Style,
): string {
  const { by, reference, expiresAt } = rules.authorization ?? {};
  const fields = {
    Id: target.id,
    ...(target.kind === 'web'
      ? {
          URL: target.scanUrl,
          Network: target.network,
          Runners: pinned.map(({ name, status }) => `${name} (${status})`),
          Visibility: target.visibility,
        }
      : { Name: target.domain, Kind: `${target.kind}, with nothing to scan` }),
    Owner: target.owner,
    Tags: target.tags.join(', '),
    Archived: target.archived ? 'yes' : null,
    Scans: target.scanCount,
    'Last scan':
      lastScan?.incomplete &&
      `${INCOMPLETE_LABELS[lastScan.incomplete]}, so findings may be missing (scan ${lastScan.id})`,
    'Open findings': target.openFindingsCount,
    'Preview hosts': rules.previewHosts,
    'External hosts': rules.externalHosts,
    'Seed URLs': rules.seedUrls,
    'OpenAPI URL': rules.openApiUrl,
    'Excluded paths': rules.excludePaths,
    'Requests a second': rules.maxRequestsPerSecond,
    'Minutes a scan': rules.maxMinutes,
    'Requires login': rules.requireLogin ? 'yes' : null,
    'Active testing': rules.activeTesting ? 'yes' : null,
    'Testing windows': rules.testingWindows?.map(formatTestingWindow),
    'Authorized by': by,
    Reference: reference,
    'Authorized until': expiresAt && asMinute(expiresAt),
  };
  return formatFields(fields, style);
}
