import { type ComplianceReport, type Document, paragraph, type Section } from '@sortie/contracts';
import { asMinute } from '@sortie/domain';
import { EVIDENCE_DAYS } from '../../scoring/coverage.js';
import { evidenceSection } from './evidence-section.js';
import { frameworkSection } from './framework-section.js';
import { referencesOf } from './references.js';
import { scopeSection } from './scope-section.js';
import { summarySection } from './summary-section.js';

export function toDocument(report: ComplianceReport): Document {
  const { posture, assessments } = report;
  const references = referencesOf(report);
  return {
    kind: 'Compliance evidence',
    subject: posture.domain,
    facts: [
      { label: 'Assessed against', value: assessments.map(({ frameworkName }) => frameworkName).join(', ') },
      { label: 'Last tested', value: posture.lastTestedAt ? asMinute(posture.lastTestedAt) : 'Never' },
      { label: 'Latest scan', value: { as: 'code', text: posture.basedOnScanId } },
      { label: 'Exported', value: asMinute(report.exportedAt) },
    ],
    sections: [
      summarySection(report),
      ...assessments.flatMap((framework) =>
        posture.frameworks
          .filter(({ frameworkId }) => frameworkId === framework.frameworkId)
          .map((result) => frameworkSection(framework, result, references)),
      ),
      scopeSection(references),
      evidenceSection(references),
      METHOD,
    ],
  };
}

const TERMS = {
  Failing: 'A finding above informational severity is open against it.',
  Passing: `None is, none is unresolved, and scans of the last ${EVIDENCE_DAYS} days made every test that it needs. Its other weaknesses may be untested.`,
  Unresolved:
    'Awaiting retest: such a finding is marked fixed, with no retest to prove it. Risk accepted: such a finding was accepted as a risk.',
  'Partly tested': 'Recent scans tested some of it, but not all that it needs. It is no part of the score.',
  'Not tested': 'A scan could test it, but no recent one did.',
  'Not testable': 'No weakness is paired with it, so it needs evidence of another kind.',
  'False positive': 'A finding that somebody dismissed as wrong. It is listed, and lets a control pass.',
  'Manual retest':
    'A finding that a person tested again, and found fixed. It is listed, and lets a control pass.',
  Score:
    '100 × passing ÷ (passing + failing + unresolved). Over several frameworks, the mean of those that had something tested.',
  Status:
    'Compliant from 90, if no critical or high finding is open or unresolved, half of the testable controls were tested, and neither the latest full scan nor one that is still evidence was cut short or reached too little of the target. Needs improvement from 70, and at risk from 50. With an open or unresolved critical finding, at risk at best.',
};

const METHOD: Section = {
  id: 'method',
  title: 'Method',
  blocks: [
    paragraph(
      'Each control is paired with the weaknesses (CWEs) that bear on it. A finding whose weakness a framework does not list counts as its nearest listed ancestor; a test never does. Each framework names the source of its pairs. The tests that each control needs are model-labelled: no publisher or auditor has reviewed them.',
    ),
    { type: 'facts', facts: Object.entries(TERMS).map(([label, value]) => ({ label, value })) },
  ],
};
