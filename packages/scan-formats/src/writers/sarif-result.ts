import { type ExportedFinding, type ExportSubject, isDismissed } from '@sortie/contracts';
import { asDay, describeFix, describePackage, present, routeOf, someOf, toPlainLine } from '@sortie/domain';
import type { RuleReference } from './sarif-rules.js';
import { LEVELS, securitySeverityOf } from './sarif-severity.js';
import { toMessageText } from './sarif-text.js';

/** Room for a title and any URL that a browser would take. */
const MAX_HEADLINE_LENGTH = 4096;

export interface SarifFinding extends ExportedFinding {
  /** The scan did not report it. It is listed because an upload closes whatever it lacks. */
  notRetested?: true;
}

export function toResult(finding: SarifFinding, rule: RuleReference, subject: ExportSubject) {
  const { id, severity, userStatus, presence, cvssScore, cvssVector, parameter, acceptedUntil } = finding;
  return {
    ruleId: rule.ruleId,
    ruleIndex: rule.ruleIndex,
    level: LEVELS[severity],
    message: { text: messageTextOf(finding, rule) },
    locations: [toLocation(finding, subject)],
    partialFingerprints: { primaryLocationLineHash: finding.fingerprint },
    ...(finding.scope !== 'code' && {
      webRequest: { target: finding.affectedUrl, method: finding.method ?? undefined },
    }),
    ...(isDismissed(userStatus) && {
      suppressions: [{ kind: 'external', status: 'accepted', justification: finding.note ?? undefined }],
    }),
    properties: {
      id,
      severity,
      'security-severity': securitySeverityOf(finding),
      userStatus,
      presence,
      cvssScore,
      cvssVector,
      parameter,
      acceptedUntil,
      tool: finding.tool,
      ...(finding.vulnerabilityIds.length > 0 && { vulnerabilityIds: finding.vulnerabilityIds }),
      ...(finding.component && { component: finding.component, affectedVersions: finding.affectedVersions }),
      manualRetest: finding.manualRetest ?? undefined,
      notRetested: finding.notRetested,
    },
  };
}

/** The message is all that GitHub shows of one result, so it has the real URL and the evidence. */
function messageTextOf(finding: SarifFinding, rule: RuleReference): string {
  const { title, affectedUrl, parameter, evidence } = finding;
  const headline = toPlainLine(`${title} at ${affectedUrl}${parameter ? ` (parameter ${parameter})` : ''}`);
  const paragraphs = [
    toMessageText(headline, MAX_HEADLINE_LENGTH),
    toMessageText(factsOf(finding)),
    toMessageText(remarksOn(finding, rule)),
    toMessageText(evidence),
  ];
  return paragraphs.filter(Boolean).join('\n\n');
}

function factsOf(finding: SarifFinding): string {
  const facts = {
    Package: describePackage(finding),
    'Fixed in': describeFix(finding),
    Vulnerability: someOf(finding.vulnerabilityIds),
  };
  return toPlainLine(
    Object.entries(facts)
      .flatMap(([label, value]) => (value ? `${label}: ${value}.` : []))
      .join(' '),
  );
}

function remarksOn(finding: SarifFinding, rule: RuleReference): string {
  const { severity, notRetested, lastSeenAt, manualRetest: retest } = finding;
  const remarks = present(
    // GitHub shows the rule's severity for all of its results.
    severity !== rule.severity && `The severity of this finding is ${severity}.`,
    notRetested && `This scan did not retest it. It was last seen on ${asDay(lastSeenAt)}.`,
    retest && `Retested by ${retest.by} on ${asDay(retest.at)}, and found fixed: ${retest.note}`,
  );
  return toPlainLine(remarks.join(' '));
}

/** GitHub wants a whole region even where there is no file. */
function toLocation(finding: ExportedFinding, subject: ExportSubject) {
  const line = finding.line ?? 1;
  return {
    physicalLocation: {
      artifactLocation: { uri: toRelativeUri(segmentsOf(finding, subject)) },
      region: { startLine: line, startColumn: 1, endLine: line, endColumn: 1 },
    },
  };
}

/**
 * A page is given as `host/path`, because one `https:` URI makes GitHub refuse the whole upload.
 * The path is part of an alert's identity there, so it leaves out what differs between scans,
 * and a preview's host gives way to its target's.
 */
function segmentsOf({ scope, affectedUrl }: ExportedFinding, { target, previewUrl }: ExportSubject) {
  if (scope === 'code') return affectedUrl.replace(/^file:/i, '').split(/[/\\]/);

  const url = URL.parse(affectedUrl, affectedUrl.startsWith('/') ? target.scanUrl : undefined);
  if (!url?.host) return affectedUrl.split('/');
  const { host } = url.origin === URL.parse(previewUrl ?? '')?.origin ? new URL(target.scanUrl) : url;
  return scope === 'site' ? [host] : [host, ...routeOf(url).split('/').map(decoded)];
}

/** Every colon is encoded, or `host:8080/path` would be read as having the scheme `host`. */
function toRelativeUri(segments: string[]): string {
  const names = segments.filter((segment) => !/^\.{0,2}$/.test(segment));
  return names.map((name) => encodeURIComponent(name.toWellFormed())).join('/') || 'unknown';
}

function decoded(segment: string): string {
  try {
    return decodeURIComponent(segment);
  } catch {
    return segment;
  }
}
