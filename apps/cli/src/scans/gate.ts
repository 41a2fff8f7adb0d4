import {
  type ChangedFinding,
  type IncompleteReason,
  isDismissed,
  isOpen,
  type Scan,
  type ScanChanges,
} from '@sortie/contracts';
import { counted, isWorse, SEVERITIES, type Severity } from '@sortie/domain';
import { choiceOption, type FlagsOf, option } from '../input/options.js';

export type GateFlags = FlagsOf<ReturnType<typeof gateOptions>>;

export interface Gate {
  failOn: Severity;
  newOnly: boolean;
  passed: boolean;
  /** Those that fail it. */
  findings: ChangedFinding[];
}

export const gateOptions = () => [
  choiceOption(
    '--fail-on <severity>',
    'exit with 1 for a finding this bad or worse, unless it is dismissed and needs no review',
    SEVERITIES,
  ),
  option(
    '--new-only',
    'change no finding, and fail only on new or regressed ones: of any severity, unless --fail-on is set',
  ),
  option('--sarif <file>', 'also write the findings there as SARIF'),
];

/** The mildest severity that fails the gate, if one was asked for. */
export const thresholdOf = ({ failOn, newOnly }: GateFlags): Severity | undefined =>
  failOn ?? (newOnly ? 'info' : undefined);

/** Null where no gate was asked for. */
export function applyGate(changes: ScanChanges, flags: GateFlags): Gate | null {
  const newOnly = flags.newOnly ?? false;
  const failOn = thresholdOf(flags);
  if (!failOn) return null;

  // A file may list a finding as fixed without being allowed to close it. That finding still counts.
  const leftOpen = changes.notRetested.filter(
    ({ reason, userStatus }) => reason?.code === 'fixed_in_file' && isOpen(userStatus),
  );
  const known = newOnly ? [] : [...changes.stillPresent, ...leftOpen];
  // A dismissal holds for the severity that it was made at, and no higher, and only for a result that is surely the same.
  const findings = [...changes.new, ...changes.regressed, ...known].filter(
    ({ severity, userStatus, needsReview }) =>
      !isWorse(failOn, severity) && (needsReview || !isDismissed(userStatus)),
  );
  return { failOn, newOnly, passed: findings.length === 0, findings };
}

export const levelOf = (failOn: Severity = 'info'): string =>
  failOn === 'info' ? '' : ` at or above ${failOn}`;

/** How a pass is worded when the scan was incomplete. */
const PASSES: Partial<Record<IncompleteReason, string>> = {
  cut_short: 'Passed, as far as the scan got',
  nothing_tested: "Passed, on the engine's word alone",
};

export function describeGate({ failOn, newOnly, passed, findings }: Gate, { incomplete }: Scan): string {
  const noun = newOnly ? 'new or regressed finding' : 'finding';
  const level = levelOf(failOn);
  return passed
    ? `${(incomplete && PASSES[incomplete.reason]) ?? 'Passed'}: no ${noun}s${level}, dismissed ones aside.`
    : `Failed: ${counted(findings.length, noun)}${level}.`;
}
