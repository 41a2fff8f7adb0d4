import {
  type Block,
  type ComplianceReport,
  openFindingsChart,
  type Posture,
  type Section,
} from '@sortie/contracts';
import { counted, listCounts, totalOf } from '@sortie/domain';
import { sumOf } from '../../numbers.js';
import { needsReviewWarning, setAsideWarnings } from './warnings.js';
import { scoreText, statusTag } from './wording.js';

export const summarySection = ({ posture, notice }: ComplianceReport): Section => ({
  id: 'summary',
  title: 'Summary',
  blocks: [
    {
      type: 'callout',
      tone: 'neutral',
      text: [
        { as: 'strong', text: notice },
        ' The score is the share of the tested controls that pass. The coverage is the share of the testable controls that were tested.',
      ],
    },
    { type: 'figures', figures: headlineFigures(posture) },
    ...setAsideWarnings(posture.setAside),
    ...needsReviewWarning(posture.needsReview),
    ...acceptedRisksNote(posture),
    {
      type: 'table',
      columns: [
        { title: 'Framework', width: 5.6 },
        { title: 'Status', width: 5 },
        ...['Score', 'Coverage', 'Passing', 'Failing', 'Unresolved', 'Set aside'].map((title) => ({
          title,
          width: title === 'Unresolved' ? 3 : 2.5,
          isNumeric: true as const,
        })),
      ],
      rows: posture.frameworks.map((result) => [
        { as: 'link', text: result.name, sectionId: result.frameworkId },
        statusTag(result),
        scoreText(result.score, result.coverage),
        `${result.coverage}%`,
        String(result.controls.passing),
        String(result.controls.failing),
        String(result.controls.unresolved),
        String(sumOf(Object.values(result.setAside))),
      ]),
    },
    openFindingsChart(posture.openFindings),
  ],
});

const headlineFigures = ({
  overallScore,
  coverage,
  openFindings,
  acceptedRisks,
  evidenceAgeDays,
}: Posture) => [
  { label: 'Score', value: scoreText(overallScore, coverage) },
  { label: 'Coverage', value: `${coverage}%` },
  { label: 'Open findings', value: String(totalOf(openFindings)) },
  { label: 'Accepted risks', value: String(totalOf(acceptedRisks)) },
  { label: 'Days since last test', value: String(evidenceAgeDays ?? '–') },
];

function acceptedRisksNote({ acceptedRisks }: Posture): Block[] {
  const total = totalOf(acceptedRisks);
  if (total === 0) return [];
  return [
    {
      type: 'callout',
      tone: 'medium',
      text: [
        { as: 'strong', text: `${counted(total, 'accepted risk')}: ${listCounts(acceptedRisks)}.` },
        ' An accepted risk is not fixed, though it is not counted as open.',
      ],
    },
  ];
}
