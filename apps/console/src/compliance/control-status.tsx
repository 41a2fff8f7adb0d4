import type { ControlDetail } from '@sortie/contracts';
import { inWords } from '../ui/format';
import { Status, type Tone } from '../ui/tag';

export const OUTCOMES = [
  'failing',
  'awaiting_retest',
  'risk_accepted',
  'passing',
  'partly_tested',
  'not_tested',
  'not_testable',
] as const;

const TONES: Record<(typeof OUTCOMES)[number], Tone> = {
  failing: 'bad',
  awaiting_retest: 'warn',
  risk_accepted: 'warn',
  passing: 'good',
  partly_tested: 'neutral',
  not_tested: 'neutral',
  not_testable: 'neutral',
};

/** "Not applicable" would hide the difference between what was missed and what no scan can show. */
export const outcomeOf = ({ status, reason }: ControlDetail) =>
  status === 'not_applicable' ? (reason ?? 'not_tested') : status;

export const ControlStatus = ({ control }: { control: ControlDetail }) => (
  <Status tone={TONES[outcomeOf(control)]}>{inWords(outcomeOf(control))}</Status>
);
