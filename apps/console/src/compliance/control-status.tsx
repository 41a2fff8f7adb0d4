import type { ControlDetail } from '@sortie/contracts';
import { inWords } from '../ui/format';
import { Status, type Tone } from '../ui/tag';

const TONES = {
  failing: 'bad',
  awaiting_retest: 'warn',
  risk_accepted: 'warn',
  passing: 'good',
  partly_tested: 'neutral',
  not_tested: 'neutral',
  not_testable: 'neutral',
} satisfies Record<string, Tone>;

export const OUTCOMES = Object.keys(TONES) as (keyof typeof TONES)[];

/** "Not applicable" would hide the difference between what was missed and what no scan can show. */
export const outcomeOf = ({ status, reason }: ControlDetail) =>
  status === 'not_applicable' ? (reason ?? 'not_tested') : status;

export const ControlStatus = ({ control }: { control: ControlDetail }) => (
  <Status tone={TONES[outcomeOf(control)]}>{inWords(outcomeOf(control))}</Status>
);
