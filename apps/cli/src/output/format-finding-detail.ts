import type { TargetFindingDetail } from '@sortie/contracts';
import {
  asDay,
  asMinute,
  counted,
  describeEpss,
  describeFix,
  describeKev,
  describePackage,
  someOf,
  toPlainLine,
} from '@sortie/domain';
import { statusOf } from './format-findings.js';
import { toPlainLines } from './inert-text.js';
import { inColorOf, inWords } from './phrases.js';
import { type Fields, formatFields } from './table.js';
import type { Style } from './terminal.js';

const MAX_LOCATIONS_SHOWN = 10;
const MAX_IDS_SHOWN = 20;

export function formatFindingDetail(finding: TargetFindingDetail, style: Style): string {
  const { colors } = style;
  const { severity, title } = finding;
  const sections = {
    Description: finding.description,
    Evidence: finding.evidence,
    'To reproduce': finding.reproduction.map((step, at) => `${at + 1}. ${step}`).join('\n'),
    'To fix': finding.remediation,
    History: finding.history.map(toHistoryLine).join('\n'),
  };

  return [
    `${inColorOf(severity, severity, colors)}  ${colors.bold(toPlainLine(title))}`,
    formatFields(fieldsOf(finding), style),
    ...Object.entries(sections)
      .filter(([, text]) => text.trim() !== '')
      .map(([heading, text]) =>
        [colors.bold(heading), ...toPlainLines(text.trimEnd()).map((line) => line && `  ${line}`)].join('\n'),
      ),
  ].join('\n\n');
}

function fieldsOf(finding: TargetFindingDetail): Fields {
  const { lifecycle, matchedOn, locations } = finding;
  const { manualRetest } = lifecycle;
  const hidden = locations.length - MAX_LOCATIONS_SHOWN;
  return {
    Id: finding.id,
    Status: statusOf(finding),
    'Accepted until': lifecycle.acceptedUntil && asDay(lifecycle.acceptedUntil),
    Due: lifecycle.dueAt && asDay(lifecycle.dueAt),
    Presence:
      inWords(lifecycle.presence) + (lifecycle.verifiedAt ? `, ${asMinute(lifecycle.verifiedAt)}` : ''),
    'Own retest': manualRetest && `${manualRetest.by} found it fixed, ${asMinute(manualRetest.at)}`,
    Where: [...locations.slice(0, MAX_LOCATIONS_SHOWN), ...(hidden > 0 ? [`and ${hidden} more`] : [])],
    Method: matchedOn.method,
    Parameter: matchedOn.parameter,
    Package: describePackage(finding),
    'Fixed in': describeFix(finding),
    Purl: finding.component?.purl,
    Vulnerability: someOf(finding.vulnerabilityIds, MAX_IDS_SHOWN),
    'Known exploited': describeKev(finding),
    EPSS: describeEpss(finding),
    Rule: `${matchedOn.rule} (${finding.tool})`,
    CWE: finding.cwe,
    CVSS: [finding.cvssScore?.toFixed(1), finding.cvssVector].filter(Boolean).join(' '),
    'Sent to': finding.externalRefs.map(({ provider, key, url }) => url ?? `${key} (${inWords(provider)})`),
    'First seen': asMinute(lifecycle.firstSeenAt),
    'Last seen': `${asMinute(lifecycle.lastSeenAt)}, in scan ${lifecycle.lastSeenScanId}`,
    'Seen in': counted(lifecycle.appearanceCount, 'scan'),
    Target: lifecycle.targetId,
  };
}

function toHistoryLine(entry: TargetFindingDetail['history'][number]): string {
  const { from, to, actor, retest, note, acceptedUntil, createdAt } = entry;
  const change =
    (from === to ? to : `${from} → ${to}`) + (acceptedUntil ? ` until ${asDay(acceptedUntil)}` : '');
  const who = actor.name ?? { api_key: 'a key', scan: 'a scan', system: 'Sortie' }[actor.type];
  const deed = retest
    ? `retested by ${who} and found ${inWords(retest)} (${change})`
    : `${change}, by ${who}`;
  // One line each, so that a note cannot pass for another entry.
  return toPlainLine(`${asMinute(createdAt)}: ${deed}${note ? `: ${note}` : ''}`);
}
