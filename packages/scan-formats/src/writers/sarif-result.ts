import { type ExportedFinding, type ExportSubject, isDismissed } from '@sortie/contracts';
import { toPlainLine } from '@sortie/domain';
import { toLocation } from './sarif-location.js';
import type { RuleReference } from './sarif-rules.js';
import { LEVELS } from './sarif-severity.js';
import { toMessageText } from './sarif-text.js';

/** Room for a title and any URL that a browser would take. */
const MAX_HEADLINE_LENGTH = 4096;

export function toResult(finding: ExportedFinding, rule: RuleReference, subject: ExportSubject) {
  const { id, severity, userStatus, presence, cvssScore, cvssVector, parameter, acceptedUntil } = finding;
  return {
    ...rule,
    level: LEVELS[severity],
    message: { text: messageTextOf(finding) },
    locations: [toLocation(finding, subject)],
    partialFingerprints: { primaryLocationLineHash: finding.fingerprint },
    ...(finding.scope !== 'code' && {
      webRequest: { target: finding.affectedUrl, method: finding.method ?? undefined },
    }),
    ...(isDismissed(userStatus) && {
      suppressions: [{ kind: 'external', status: 'accepted', justification: finding.note ?? undefined }],
    }),
    properties: { id, severity, userStatus, presence, cvssScore, cvssVector, parameter, acceptedUntil },
  };
}

/** The message is all that GitHub shows of one result, so it has the real URL and the evidence. */
function messageTextOf({ title, affectedUrl, parameter, evidence }: ExportedFinding): string {
  const headline = toPlainLine(`${title} at ${affectedUrl}${parameter ? ` (parameter ${parameter})` : ''}`);
  const paragraphs = [toMessageText(headline, MAX_HEADLINE_LENGTH), toMessageText(evidence)];
  return paragraphs.filter(Boolean).join('\n\n');
}
