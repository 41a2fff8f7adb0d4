import { type ChangedFinding, isDismissed, type ScanChanges } from '@sortie/contracts';
import { counted, isWorse, SEVERITIES, type Severity } from '@sortie/domain';
import { Option } from 'commander';
import { choiceOption } from '../input/values.js';

export interface GateFlags {
  failOn?: Severity;
  newOnly?: true;
  sarif?: string;
}

export interface Gate {
  failOn: Severity;
  newOnly: boolean;
  passed: boolean;
  /** Those that fail it. */
  findings: ChangedFinding[];
}

export const gateOptions = (): Option[] => [
  choiceOption(
    '--fail-on <severity>',
    'exit with 1 for a finding this bad or worse, unless it is dismissed',
    SEVERITIES,
  ),
  new Option(
    '--new-only',
    'change no finding, and fail only on new or regressed ones: of any severity, unless --fail-on is set',
  ),
  new Option('--sarif <file>', 'also write the findings there as SARIF'),
];

/** The mildest severity that fails the gate, if one was asked for. */
export const thresholdOf = ({ failOn, newOnly }: GateFlags): Severity | undefined =>
  failOn ?? (newOnly ? 'info' : undefined);

/** Null where no gate was asked for. */
export function applyGate(changes: ScanChanges, flags: GateFlags): Gate | null {
  const newOnly = flags.newOnly ?? false;
  const failOn = thresholdOf(flags);
  if (!failOn) return null;

  const findings = [...changes.new, ...changes.regressed, ...(newOnly ? [] : changes.stillPresent)].filter(
    ({ severity, userStatus }) => !isWorse(failOn, severity) && !isDismissed(userStatus),
  );
  return { failOn, newOnly, passed: findings.length === 0, findings };
}

export function describeGate({ failOn, newOnly, passed, findings }: Gate): string {
  const noun = newOnly ? 'new or regressed finding' : 'finding';
  const level = failOn === 'info' ? '' : ` at or above ${failOn}`;
  return passed
    ? `Passed: no ${noun}s${level}, dismissed ones aside.`
    : `Failed: ${counted(findings.length, noun)}${level}.`;
}
