import type { ControlAssessment, PostureStatus, Tone } from '@sortie/contracts';

export interface Tag {
  as: 'tag';
  text: string;
  tone: Tone;
}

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
