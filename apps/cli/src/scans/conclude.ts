import { isOpen, type ScanChanges } from '@sortie/contracts';
import type { Client } from '@sortie/sdk';
import type { ApiFlags } from '../api/api-command.js';
import { withFlagNames } from '../api/flag-names.js';
import { withRetries } from '../api/with-retries.js';
import { EXIT_CODES, ExitError } from '../exit-error.js';
import { saveDownload } from '../input/files.js';
import { formatChanges } from '../output/format-changes.js';
import { formatNeedsReview, formatUnretested } from '../output/format-gate-lists.js';
import { formatWarning } from '../output/phrases.js';
import { note, print, report, styleOf } from '../output/terminal.js';
import { describeDoubt, findDoubt, missedApp, type Outcome, unretestedAtGate } from './doubts.js';
import { findClosed } from './find-closed.js';
import { applyGate, describeGate, type GateFlags } from './gate.js';

/** Shows what a completed scan or import changed, writes its SARIF, and only then lets the gate fail. */
export async function conclude(client: Client, flags: ApiFlags & GateFlags, outcome: Outcome): Promise<void> {
  const { scan, summary } = outcome;
  const changes = await withRetries(() => client.findings.listChanges({ scanId: scan.id }));
  const closed = await findClosed(client, outcome, changes);
  const unretested = unretestedAtGate(outcome, changes, flags);
  const doubt = findDoubt(outcome, unretested, flags);
  const gate = applyGate(changes, flags);
  const isPartial = doubt !== undefined || mayLackFindings(outcome, changes);

  const verdict = {
    gate: doubt ? null : gate,
    undecided: doubt ? { reason: doubt.cause, unretested } : null,
  };
  report(flags, { ...outcome, changes, ...(summary && { closed }), ...verdict }, (style) =>
    formatChanges(changes, style, { closed, isPartial }),
  );
  for (const { code, message } of (summary ?? scan).warnings) {
    if (!doubt?.cause.includes(message)) note(formatWarning({ code, message: withFlagNames(message) }));
  }
  const style = styleOf(process.stderr);
  // Where the app was not seen, that one reason holds for them all.
  const explained = missedApp(scan) ? [] : unretested;
  for (const list of [formatNeedsReview(changes, style), formatUnretested(explained, style)]) {
    if (list !== '') print(list, process.stderr);
  }

  if (flags.sarif !== undefined && !doubt?.withholdsSarif) {
    const sarif = await withRetries(() => client.exports.ofScan({ scanId: scan.id, format: 'sarif' }));
    await saveDownload(flags.sarif, sarif);
    note(`Wrote ${flags.sarif}`);
  }

  if (doubt) {
    if (gate?.passed === false) note(describeGate(gate, scan));
    throw new ExitError(doubt.exitCode, describeDoubt(doubt, flags));
  }
  if (!gate) return;
  if (!gate.passed) throw new ExitError(EXIT_CODES.findings, describeGate(gate, scan));
  note(describeGate(gate, scan));
}

const mayLackFindings = ({ scan }: Outcome, { notRetested }: ScanChanges): boolean =>
  missedApp(scan) ||
  scan.incomplete?.reason === 'cut_short' ||
  notRetested.some(({ userStatus }) => isOpen(userStatus));
