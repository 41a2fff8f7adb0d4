import { INCOMPLETE_PHRASES, type ScanStatus } from '@sortie/contracts';
import {
  capitalised,
  counted,
  describeEpss,
  describeFix,
  describeKev,
  describePackage,
  listCounts,
  present,
  type SeverityCounts,
  someOf,
  totalOf,
} from '@sortie/domain';
import type { Settings } from '../settings.js';
import { fitLine, fitLines } from './fit.js';
import { linksOf } from './link.js';
import { type EndedScan, type Finding, isAlert, type Notice } from './notice.js';

const MAX_HEADLINE_LENGTH = 900;
const MAX_FACT_LENGTH = 500;
const MAX_IDS = 10;

/** A notice in words for people. All of it is plain text, for a provider to escape in its own way. */
export interface Message {
  headline: string;
  /** A line each. */
  facts: { label: string; value: string }[];
  sections: { heading: string; text: string; isCode: boolean }[];
  /** To the console. */
  link: string | null;
}

interface Draft {
  headline: string;
  facts?: Record<string, string | null | undefined>;
  sections?: Record<string, string>;
}

/** `room` is the most that a section may hold. */
export function toMessage(
  { notice, settings }: { notice: Notice; settings: Settings },
  room: number,
): Message {
  const { headline, facts = {}, sections = {} } = draftOf(notice);
  return {
    headline: fitLine(marked(notice, headline), MAX_HEADLINE_LENGTH),
    facts: Object.entries(facts)
      .map(([label, value]) => ({ label, value: fitLine(value ?? '', MAX_FACT_LENGTH) }))
      .filter(({ value }) => value !== ''),
    sections: Object.entries(sections)
      .map(([heading, text]) => ({ heading, text: fitLines(text, room), isCode: heading === 'Evidence' }))
      .filter(({ text }) => text !== ''),
    link: linksOf(notice, settings).consoleUrl,
  };
}

export const marked = ({ isTest }: Notice, headline: string): string =>
  isTest ? `[Test] ${headline}` : headline;

function draftOf(notice: Notice): Draft {
  const { domain } = notice.target;
  switch (notice.kind) {
    case 'scan': {
      const { scanId, status, findingsCount, error, incomplete, preview, isRetest, executionMode } =
        notice.data;
      const noun = executionMode === 'import' ? 'import' : isRetest ? 'retest' : 'scan';
      const hasResults = (status === 'completed' && !incomplete) || totalOf(findingsCount) > 0;
      return {
        headline: `${capitalised(preview ? `preview ${noun}` : noun)} of ${domain} ${verbOf(status, incomplete)}`,
        facts: {
          Reason: reasonOf({ error, incomplete }),
          Findings: hasResults ? tally(findingsCount) : null,
          Scan: scanId,
        },
      };
    }
    case 'report':
      return { headline: `The report on ${domain} is ready`, facts: { Report: notice.data.reportId } };
    case 'triggered':
      return { headline: `A scheduled scan of ${domain} is queued`, facts: { Scan: notice.data.scanId } };
    case 'skipped':
      return {
        headline: `A scheduled scan of ${domain} was skipped`,
        facts: { Reason: notice.data.message },
      };
    case 'finding':
      return findingDraft(notice.finding, domain);
    case 'overflow':
      return {
        headline: `${counted(totalOf(notice.unlisted), unlistedNoun(notice))} on ${domain}, not sent one by one`,
        facts: { Findings: tally(notice.unlisted), Scan: notice.scanId },
      };
    case 'digest':
      return digestDraft(notice);
  }
}

const unlistedNoun = ({ event, scanId }: Notice & { kind: 'overflow' }): string =>
  event === 'finding.known_exploited' && scanId === null ? 'known exploited finding' : 'more finding';

function findingDraft(finding: Finding, domain: string): Draft {
  const { title, severity, cvssScore, cvssVector, reproduction } = finding;
  const headline = `${newsOf(finding)} on ${domain}: ${title}`;
  const identifiers = { Scan: finding.scanId, Finding: finding.findingId };
  if (!isAlert(finding)) {
    return {
      headline,
      facts: finding.change === 'verified_fixed' ? identifiers : { Finding: finding.findingId },
      sections: { 'Their note': finding.manualRetest?.note ?? '' },
    };
  }
  return {
    headline,
    facts: {
      Severity: capitalised(severity),
      Where: finding.affectedUrl,
      Package: describePackage(finding),
      'Fixed in': describeFix(finding),
      Vulnerability: someOf(finding.vulnerabilityIds, MAX_IDS),
      'Known exploited': describeKev(finding),
      EPSS: describeEpss(finding),
      CWE: finding.cweId,
      CVSS: [cvssScore?.toFixed(1), cvssVector].filter(Boolean).join(' '),
      Tool: finding.tool,
      ...identifiers,
    },
    sections: {
      Description: finding.description,
      Evidence: finding.evidence,
      'To reproduce': reproduction.map((step, index) => `${index + 1}. ${step}`).join('\n'),
      'To fix': finding.remediation,
    },
  };
}

function newsOf({ change, severity, userStatus, manualRetest }: Finding): string {
  if (manualRetest) return `Retested by ${manualRetest.by} and found fixed (not verified by a scan)`;
  const decision = { accepted_risk: 'Accepted as a risk', false_positive: 'Marked as a false positive' };
  return {
    new: `New ${severity} finding`,
    sent: `${capitalised(severity)} finding`,
    regressed: `${capitalised(severity)} finding back after its fix`,
    risen: `Finding now ${severity}`,
    known_exploited: `${capitalised(severity)} finding known to be exploited`,
    verified_fixed: 'Verified fixed',
    closed: userStatus in decision ? decision[userStatus as keyof typeof decision] : 'Marked as fixed',
    reopened: 'Reopened',
  }[change];
}

function digestDraft({ target, scan, listed, unlisted }: Notice & { kind: 'digest' }): Draft {
  const total = counted(listed.length + totalOf(unlisted), 'finding');
  const lines = listed.map(digestEntry);
  if (totalOf(unlisted) > 0) lines.push(`And ${totalOf(unlisted)} more: ${tally(unlisted)}`);
  return {
    headline: scan
      ? `Scan of ${target.domain} ${verbOf(scan.outcome, scan.incomplete)}, with ${total} to look at`
      : `${total} on ${target.domain} to look at`,
    facts: {
      Reason: scan && reasonOf(scan),
      'All that it found': scan && tally(scan.findingsCount),
      Scan: scan?.id,
    },
    sections: { 'Worst first': lines.join('\n') },
  };
}

function digestEntry(finding: Finding): string {
  const { title, affectedUrl, component } = finding;
  const fix = component?.fixedVersion && `fixed in ${component.fixedVersion}`;
  const details = present(affectedUrl, present(describePackage(finding), fix).join(', '));
  return [`${newsOf(finding)}: ${fitLine(title, 150)}`, ...details.map((line) => fitLine(line, 150))].join(
    '\n  ',
  );
}

const VERBS: Partial<Record<ScanStatus, string>> = {
  completed: 'completed',
  failed: 'failed',
  preflight_failed: 'failed before it began',
  cancelled: 'was cancelled',
};
const verbOf = (status: ScanStatus, incomplete: EndedScan['incomplete']): string =>
  status === 'completed' && incomplete ? INCOMPLETE_PHRASES[incomplete.reason] : (VERBS[status] ?? 'started');

const reasonOf = ({ error, incomplete }: Pick<EndedScan, 'error' | 'incomplete'>): string =>
  [error, incomplete?.message].filter(Boolean).join(' ');

const tally = (counts: SeverityCounts): string => listCounts(counts) || 'None';
