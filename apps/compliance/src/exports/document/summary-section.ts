import {
  type Block,
  callout,
  type ComplianceReport,
  openFindingsChart,
  type Posture,
  type Section,
} from '@sortie/contracts';
import { counted, listCounts, present, totalOf } from '@sortie/domain';
import { sumOf } from '../../numbers.js';
import { scoreText, setAsideWarnings, statusTag } from './wording.js';

export const summarySection = ({ posture, notice }: ComplianceReport): Section => ({
  id: 'summary',
  title: 'Summary',
  blocks: [
    callout(
      'neutral',
      notice,
      ' The score is the share of the tested controls that pass. The coverage is the share of the testable controls that were tested.',
    ),
    { type: 'figures', figures: headlineFigures(posture) },
    ...setAsideWarnings(posture.setAside),
    ...dismissalWarnings(posture),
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

const headlineFigures = (posture: Posture) => [
  { label: 'Score', value: scoreText(posture.overallScore, posture.coverage) },
  { label: 'Coverage', value: `${posture.coverage}%` },
  { label: 'Open findings', value: String(totalOf(posture.openFindings)) },
  { label: 'Accepted risks', value: String(totalOf(posture.acceptedRisks)) },
  { label: 'Days since last test', value: String(posture.evidenceAgeDays ?? '–') },
];

function dismissalWarnings({ needsReview, acceptedRisks }: Posture): Block[] {
  const review = callout(
    'high',
    `${counted(needsReview, 'dismissed finding')} ${needsReview === 1 ? 'needs' : 'need'} review.`,
    ' Since it was accepted as a risk or called a false positive, such a finding has turned up worse, or has been matched to a result by its order alone.',
  );
  const accepted = callout(
    'medium',
    `${counted(totalOf(acceptedRisks), 'accepted risk')}: ${listCounts(acceptedRisks)}.`,
    ' An accepted risk is not fixed, though it is not counted as open.',
  );
  return present(needsReview > 0 && review, totalOf(acceptedRisks) > 0 && accepted);
}
