import { retestOutcome, type TargetFinding } from '@sortie/contracts';
import type { Client } from '@sortie/sdk';
import type { Option } from 'commander';
import type { ApiFlags } from '../api/api-command.js';
import { findFinding } from '../api/find-by-name.js';
import { UsageError } from '../exit-error.js';
import { choiceOption, type FlagsOf, option } from '../input/options.js';
import { formatTargetFindings } from '../output/format-findings.js';
import { inWords } from '../output/phrases.js';
import { note, report } from '../output/terminal.js';

type ManualFlags = ApiFlags & FlagsOf<ReturnType<typeof manualOptions>>;

/** No scan runs, so the options of one are refused. */
export const manualOptions = (scanOptions: Option[]) => [
  choiceOption(
    '--manual <outcome>',
    'record your own retest, and run no scan',
    retestOutcome.options,
  ).conflicts(scanOptions.map((each) => each.attributeName())),
  option('-m, --note <text>', 'with --manual: what you tried, and what happened'),
];

export async function recordRetests(client: Client, flags: ManualFlags, ids: string[]): Promise<void> {
  const { manual: outcome, note: text } = flags;
  if (!outcome)
    throw new UsageError('--note is for a retest of your own: add --manual fixed or --manual still-present.');
  if (!text?.trim())
    throw new UsageError('--manual needs a --note that says what you tried, and what happened.');

  // All are looked up first, so that a mistyped id records nothing.
  const chosen: TargetFinding[] = [];
  for (const id of new Set(ids)) chosen.push(await findFinding(client, id));

  const findings: TargetFinding[] = [];
  for (const { id, lifecycle } of chosen) {
    const retest = { targetId: lifecycle.targetId, id, outcome, note: text };
    findings.push((await client.findings.recordRetest(retest)).finding);
  }
  report(flags, { findings }, (style) => formatTargetFindings(findings, style));
  note(`Recorded your own retest: ${inWords(outcome)}. It shows as a person's word, not as a scan's.`);
}
