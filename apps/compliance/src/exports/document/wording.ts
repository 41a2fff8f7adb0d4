import {
  type Block,
  callout,
  type ControlAssessment,
  type PostureStatus,
  type Run,
  type SetAside,
  setAsideInWords,
  type Tone,
} from '@sortie/contracts';
import { present } from '@sortie/domain';

type Tag = Extract<Run, { as: 'tag' }>;

const tag = (text: string, tone: Tone): Tag => ({ as: 'tag', text, tone });

const STATUS_TAGS: Record<PostureStatus, Tag> = {
  compliant: tag('Compliant', 'good'),
  needs_improvement: tag('Needs improvement', 'medium'),
  at_risk: tag('At risk', 'high'),
  non_compliant: tag('Non-compliant', 'bad'),
};

/** With nothing tested the API says `non_compliant`, which a reader would take for a verdict. */
export const statusTag = ({ status, coverage }: { status: PostureStatus; coverage: number }): Tag =>
  coverage === 0 ? tag('Not tested', 'neutral') : STATUS_TAGS[status];

export const scoreText = (score: number, coverage: number): string => (coverage === 0 ? '–' : String(score));

const REASON_TAGS: Record<NonNullable<ControlAssessment['reason']>, Tag> = {
  awaiting_retest: tag('Awaiting retest', 'high'),
  risk_accepted: tag('Risk accepted', 'high'),
  partly_tested: tag('Partly tested', 'neutral'),
  not_tested: tag('Not tested', 'neutral'),
  not_testable: tag('Not testable', 'neutral'),
};

export function outcomeTag({ status, reason }: ControlAssessment): Tag {
  if (reason) return REASON_TAGS[reason];
  return status === 'passing' ? tag('Passing', 'good') : tag('Failing', 'bad');
}

/** What a score and a status take on trust, if anything. */
export function setAsideWarnings(setAside: SetAside): Block[] {
  const { falsePositives, manualRetests, acceptedRisks, unverifiedFixes } = setAside;
  const explanations = present(
    falsePositives + manualRetests > 0 &&
      'A false positive or a manual retest lets a control pass on a person’s word.',
    acceptedRisks + unverifiedFixes > 0 &&
      'An accepted risk or an unverified fix lowers the score as an open finding does.',
  );
  const lead = `Set aside: ${setAsideInWords(setAside).join(', ')}.`;
  return explanations.length > 0 ? [callout('high', lead, ` ${explanations.join(' ')}`)] : [];
}
