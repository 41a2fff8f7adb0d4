import { type Block, type SetAside, setAsideInWords } from '@sortie/contracts';
import { counted } from '@sortie/domain';

// What a score and a status take on trust. Each is empty for a count of none.

export function setAsideWarnings(setAside: SetAside): Block[] {
  const { falsePositives, manualRetests, acceptedRisks, unverifiedFixes } = setAside;
  const explanations = [
    falsePositives + manualRetests > 0 &&
      'A false positive or a manual retest lets a control pass on a person’s word.',
    acceptedRisks + unverifiedFixes > 0 &&
      'An accepted risk or an unverified fix lowers the score as an open finding does.',
  ].filter(Boolean);
  return warning(
    explanations.length,
    `Set aside: ${setAsideInWords(setAside).join(', ')}.`,
    explanations.join(' '),
  );
}

export const needsReviewWarning = (count: number): Block[] =>
  warning(
    count,
    `${counted(count, 'dismissed finding')} ${count === 1 ? 'needs' : 'need'} review.`,
    'Such a finding has turned up worse since it was accepted as a risk or called a false positive.',
  );

const warning = (count: number, headline: string, explanation: string): Block[] =>
  count > 0
    ? [{ type: 'callout', tone: 'high', text: [{ as: 'strong', text: headline }, ` ${explanation}`] }]
    : [];
