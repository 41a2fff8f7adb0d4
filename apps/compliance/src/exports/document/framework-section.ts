import {
  type Block,
  type ControlDetail,
  type FrameworkDetail,
  type FrameworkPosture,
  heading,
  type Line,
  type MappingSource,
  type Run,
  type Section,
  setAsideInWords,
  severityTag,
} from '@sortie/contracts';
import { counted, SEVERITIES } from '@sortie/domain';
import type { References } from './references.js';
import { outcomeTag, scoreText, setAsideWarnings, statusTag } from './wording.js';

export function frameworkSection(
  framework: FrameworkDetail,
  result: FrameworkPosture,
  cited: References,
): Section {
  const { passing, failing: failures, unresolved, notApplicable } = result.controls;
  const { text, tone } = statusTag(framework);
  const failing = SEVERITIES.flatMap((severity) =>
    framework.controls.filter(({ highestSeverity }) => highestSeverity === severity),
  );
  return {
    id: framework.frameworkId,
    title: framework.frameworkName,
    tag: { text, tone },
    startsPage: true,
    blocks: [
      {
        type: 'figures',
        figures: [
          { label: 'Score', value: scoreText(framework.score, framework.coverage) },
          { label: 'Coverage', value: `${framework.coverage}%` },
          { label: 'Passing', value: String(passing) },
          { label: 'Failing', value: String(failures) },
          { label: 'Unresolved', value: String(unresolved) },
          { label: 'Not assessed', value: String(notApplicable - unresolved) },
        ],
      },
      ...setAsideWarnings(result.setAside),
      ...caveatsOf(result),
      {
        type: 'facts',
        facts: [
          { label: 'Standard', value: `${framework.publisher}, ${framework.version}` },
          { label: 'Scope', value: framework.scope },
          ...framework.sources.map((source) => ({ label: 'Mapping', value: sourceLine(source) })),
        ],
      },
      ...(failing.length > 0 ? whatToFix(failing) : []),
      heading('Controls'),
      {
        type: 'table',
        columns: [
          { title: 'Control', width: 8 },
          { title: 'Outcome', width: 4 },
          { title: 'Evidence', width: 8 },
        ],
        rows: framework.controls.map((control) => [
          nameOf(control),
          outcomeTag(control),
          evidenceOf(control, cited),
        ]),
      },
    ],
  };
}

function caveatsOf({ heldBackBy, unmappedFindings, unmappedSetAside }: FrameworkPosture): Block[] {
  const unmapped = setAsideInWords(unmappedSetAside).join(', ');
  const caveats = [
    heldBackBy.length > 0 &&
      `The status is lower than the score alone would give. ${heldBackBy.map(({ message }) => message).join(' ')}`,
    unmappedFindings > 0 &&
      `The score leaves out ${counted(unmappedFindings, 'open finding')} that this framework maps to no control.`,
    unmapped && `Also set aside, of the critical and high findings that it maps to no control: ${unmapped}.`,
  ];
  return caveats.flatMap((text) => (text ? { type: 'callout', tone: 'neutral', text } : []));
}

const sourceLine = ({ title, kind, credit, licence, note, url }: MappingSource): Line => [
  { as: 'strong', text: kind === 'published' ? 'Published. ' : 'Model-labelled. ' },
  `${title} (${credit}, ${licence}). ${note ?? ''} `,
  { as: 'muted', text: url ?? '' },
];

const whatToFix = (failing: ControlDetail[]): Block[] => [
  heading('What to fix'),
  {
    type: 'table',
    columns: [
      { title: 'Control', width: 6 },
      { title: 'Worst finding', width: 3 },
      { title: 'Guidance', width: 11 },
    ],
    rows: failing.map((control) => [
      nameOf(control),
      control.highestSeverity ? severityTag(control.highestSeverity) : '',
      control.guidance ?? '',
    ]),
  },
];

const nameOf = ({ controlId, name }: ControlDetail): Line => [{ as: 'strong', text: controlId }, ` ${name}`];

function evidenceOf(control: ControlDetail, references: References): Line {
  const { findings, exceptions, unverifiedFixes, falsePositives, manualRetests } = references;
  const { findingsCount, exceptionsCount, setAside } = control;
  const flagged = (text: string, cited: string): Run[] =>
    cited ? [{ as: 'tag', text, tone: 'high' }, ` ${cited}. `] : [];
  return [
    findingsCount > 0 ? `Failed by ${findings.cite(control.findings, findingsCount)}. ` : '',
    ...flagged('Fix not verified', unverifiedFixes.cite(control.unverifiedFixes, setAside.unverifiedFixes)),
    ...flagged('False positive', falsePositives.cite(control.falsePositives, setAside.falsePositives)),
    ...flagged('Manual retest', manualRetests.cite(control.manualRetests, setAside.manualRetests)),
    exceptionsCount > 0 ? `Accepted: ${exceptions.cite(control.exceptions, exceptionsCount)}. ` : '',
    { as: 'muted', text: testsOf(control, references).join(' ') },
  ];
}

function testsOf({ evidence, requiredTests, missingTests }: ControlDetail, { scans }: References): string[] {
  const latest = scans.get(evidence?.scanId ?? '');
  const earlier = requiredTests.flatMap(({ name, scanId }) => {
    const scan = scans.get(scanId ?? '');
    return scan && scan !== latest ? `${scan.label} tested: ${name}.` : [];
  });
  return [
    ...(evidence && latest ? [`${latest.label} tested ${cweList(evidence.testedCwes)}.`] : []),
    ...earlier,
    ...(missingTests.length > 0 ? [`Missing tests: ${missingTests.join('; ')}.`] : []),
  ];
}

/** Such as "CWE 79, 89". A line would break at the hyphen of each id. */
const cweList = (cweIds: string[]): string =>
  `CWE\u00A0${cweIds.map((id) => id.replace('CWE-', '')).join(', ')}`;
