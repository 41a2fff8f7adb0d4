import type { ImportSummary, ScanDetail } from '@sortie/contracts';
import type { Client } from '@sortie/sdk';
import type { ApiFlags } from '../api/api-command.js';
import { patiently } from '../api/patiently.js';
import { EXIT_CODES, ExitError } from '../exit-error.js';
import { saveDownload } from '../input/files.js';
import { formatChanges } from '../output/format-changes.js';
import { formatWarning } from '../output/phrases.js';
import { note, report } from '../output/terminal.js';
import { applyGate, describeGate, type GateFlags } from './gate.js';

/** Shows what a completed scan or import changed, writes its SARIF, and only then lets the gate fail. */
export async function conclude(
  client: Client,
  flags: ApiFlags & GateFlags,
  outcome: { scan: ScanDetail; summary?: ImportSummary },
): Promise<void> {
  const { scan, summary } = outcome;
  const changes = await patiently(() => client.findings.listChanges({ scanId: scan.id }));
  const gate = applyGate(changes, flags);

  report(flags, { ...outcome, changes, gate }, (style) => formatChanges(changes, style));
  for (const warning of (summary ?? scan).warnings) note(formatWarning(warning));

  if (flags.sarif !== undefined) {
    const sarif = await patiently(() => client.exports.ofScan({ scanId: scan.id, format: 'sarif' }));
    await saveDownload(flags.sarif, sarif);
    note(`Wrote ${flags.sarif}`);
  }

  if (!gate) return;
  if (!gate.passed) throw new ExitError(EXIT_CODES.findings, describeGate(gate));
  note(describeGate(gate));
}
