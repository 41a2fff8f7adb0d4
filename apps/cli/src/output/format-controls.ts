import {
  type ControlDetail,
  type ControlFinding,
  decisionOn,
  findingsOfControl,
  type FrameworkDetail,
} from '@sortie/contracts';
import { asDay, asMinute, counted } from '@sortie/domain';
import { asPercentage, asScore, asSetAside, asStatus } from './format-compliance.js';
import { inWords } from './phrases.js';
import { formatFields, formatTable } from './table.js';
import type { Style } from './terminal.js';

const outcomeOf = ({ status, reason }: ControlDetail): string => inWords(reason ?? status);

function evidenceOf({
  findingsCount,
  highestSeverity,
  setAside,
  missingTests,
  evidence,
}: ControlDetail): string {
  const tests =
    missingTests.length > 0
      ? `missing: ${missingTests.join(', ')}`
      : evidence?.testedAt && `scan of ${asDay(evidence.testedAt)}`;
  const proof = highestSeverity ? `${counted(findingsCount, 'finding')}, up to ${highestSeverity}` : tests;
  // What was set aside comes first, since a narrow terminal cuts off the end.
  return [asSetAside(setAside), proof].filter(Boolean).join('; ');
}

export function formatControls(framework: FrameworkDetail, style: Style): string {
  const { frameworkName, score, coverage, status, unmappedFindings, controls } = framework;
  const fields = {
    Framework: frameworkName,
    Score: asScore(score, coverage),
    Coverage: asPercentage(coverage),
    Status: asStatus(status, coverage),
    'Set aside': asSetAside(framework.setAside),
    Unmapped: unmappedFindings > 0 ? counted(unmappedFindings, 'open finding') : null,
    'Unmapped, set aside': asSetAside(framework.unmappedSetAside),
  };
  const table = formatTable(
    controls,
    {
      CONTROL: ({ controlId }) => controlId,
      NAME: ({ name }) => name,
      OUTCOME: outcomeOf,
      EVIDENCE: evidenceOf,
    },
    style,
  );
  return `${formatFields(fields, style)}\n\n${table}`;
}

function statusOf({ userStatus, acceptedAs, dismissedAs, manualRetest }: ControlFinding): string {
  if (acceptedAs) return `accepted as ${acceptedAs}`;
  if (dismissedAs) return `false positive as ${dismissedAs}`;
  if (manualRetest) return 'fixed, manual retest';
  return userStatus === 'fixed' ? 'fixed, unverified' : inWords(userStatus);
}

const FINDING_COLUMNS: Record<string, (finding: ControlFinding) => string> = {
  ID: ({ id }) => id,
  SEVERITY: ({ severity }) => severity,
  STATUS: statusOf,
  TITLE: ({ title }) => title,
  CWE: ({ cweId, countsAs }) => (cweId === countsAs ? cweId : `${cweId} as ${countsAs}`),
};

export function formatControl(control: ControlDetail, { sources }: FrameworkDetail, style: Style): string {
  const { controlId, name, description, guidance, evidence, mappings } = control;
  const fields = {
    Control: `${controlId} ${name}`,
    About: description,
    Outcome: outcomeOf(control),
    Evidence: evidenceOf({ ...control, missingTests: [] }),
    Scan: evidence?.testedAt && `${evidence.scanId ?? ''} of ${asMinute(evidence.testedAt)}`,
    'Tested for': evidence?.testedCwes.join(', '),
    'Missing tests': control.missingTests.join('; '),
    'Mapped by': sources
      .filter(({ id }) => mappings.some(({ sourceId }) => sourceId === id))
      .map(({ title, kind }) => `${title} (${kind})`),
    Guidance: guidance,
  };
  const findings = findingsOfControl(control);
  const table = findings.length > 0 ? [formatTable(findings, FINDING_COLUMNS, style)] : [];
  // Not a column, since a narrow terminal would cut off the reason.
  const decisions = formatFields(
    Object.fromEntries(findings.map((each) => [each.id, decisionOn(each)])),
    style,
  );
  return [formatFields(fields, style), ...table, decisions].filter(Boolean).join('\n\n');
}
