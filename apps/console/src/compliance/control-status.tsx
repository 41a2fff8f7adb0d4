import type { ControlDetail } from '@sortie/contracts';
import { inWords } from '../ui/format.js';
import { Status } from '../ui/tag.js';

export const OUTCOMES = ['failing', 'passing', 'not_tested', 'not_testable'] as const;
const TONES = { failing: 'bad', passing: 'good', not_tested: 'warn', not_testable: 'neutral' } as const;

/** "Not applicable" would hide the difference between what was missed and what no scan can show. */
export const outcomeOf = ({ status, reason }: ControlDetail) =>
  status === 'not_applicable' ? (reason ?? 'not_tested') : status;

export const ControlStatus = ({ control }: { control: ControlDetail }) => (
  <Status tone={TONES[outcomeOf(control)]}>{inWords(outcomeOf(control))}</Status>
);
