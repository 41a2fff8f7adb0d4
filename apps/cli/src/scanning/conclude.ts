import type { Client } from '@sortie/sdk';
import type { ApiFlags } from '../api/api-command.js';
import { withFlagNames } from '../api/flag-names.js';
import { patiently } from '../api/patiently.js';
import { EXIT_CODES, ExitError } from '../exit-error.js';
import { saveDownload } from '../input/files.js';
import { formatChanges } from '../output/format-changes.js';
import { formatNeedsReview } from '../output/format-needs-review.js';
import { formatWarning } from '../output/phrases.js';
import { note, print, report, styleOf } from '../output/terminal.js';
import { doubtAboutCoverage, doubtAboutSeverity, type Outcome } from './doubts.js';
import { findClosed } from './find-closed.js';
import { applyGate, describeGate, type GateFlags } from './gate.js';

/** Shows what a completed scan or import changed, writes its SARIF, and only then lets the gate fail. */
export async function conclude(client: Client, flags: ApiFlags & GateFlags, outcome: Outcome): Promise<void> {
  const { scan, summary } = outcome;
  const changes = await patiently(() => client.findings.listChanges({ scanId: scan.id }));
  const closed = await findClosed(client, outcome, changes);
  const unfinished = doubtAboutCoverage(outcome, flags);
  const unrated = doubtAboutSeverity(outcome, flags);
  const gate = unfinished || unrated ? null : applyGate(changes, flags);

  report(flags, { ...outcome, changes, ...(summary && { closed }), gate }, (style) =>
    formatChanges(changes, style, { closed, isPartial: unfinished !== undefined }),
  );
  for (const { code, message } of (summary ?? scan).warnings) {
    note(formatWarning({ code, message: withFlagNames(message) }));
  }
  const needsReview = formatNeedsReview(changes, styleOf(process.stderr));
  if (needsReview !== '') print(needsReview, process.stderr);
  if (unfinished) throw unfinished;

  if (flags.sarif !== undefined) {
    const sarif = await patiently(() => client.exports.ofScan({ scanId: scan.id, format: 'sarif' }));
    await saveDownload(flags.sarif, sarif);
    note(`Wrote ${flags.sarif}`);
  }

  if (unrated) throw unrated;
  if (!gate) return;
  if (!gate.passed) throw new ExitError(EXIT_CODES.findings, describeGate(gate));
  note(describeGate(gate));
}
