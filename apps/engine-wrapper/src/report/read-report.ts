import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { MEBIBYTE, type ReportedFinding } from '@sortie/contracts';
import { counted, messageOf, someOf } from '@sortie/domain';
import type { Emit } from '@sortie/engine-kit';
import { type FileSummary, type ImportedResult, readScanFile } from '@sortie/scan-formats';
import { MAX_REPORT_BYTES } from '../limits.js';
import type { Traffic } from '../proxy/traffic.js';
import { isOnTarget } from './places.js';

export interface ReportContext {
  start: URL;
  traffic: Traffic;
  mayBeEmpty: boolean;
}

export interface Report {
  /** Why it cannot be taken for a whole report, as the end of a sentence about the tool. */
  fault: string | undefined;
  /** By tool, the rules that have a result, whether or not it was kept. */
  rules: Map<string, Set<string>>;
}

/** Emits the report's findings as they are read, so that a broken one still gives those before the break. */
export async function readReport(file: string, context: ReportContext, emit: Emit): Promise<Report> {
  const rules: Report['rules'] = new Map();
  const stats = await stat(file).catch(() => undefined);
  if (!stats?.isFile()) return { rules, fault: `wrote no report to ${file}.` };
  if (stats.size > MAX_REPORT_BYTES) {
    return { rules, fault: `wrote a report of more than ${MAX_REPORT_BYTES / MEBIBYTE} MiB.` };
  }

  const ready: ReportedFinding[] = [];
  const strays = new Set<string>();
  function onResult({ locations = [], triage, ...finding }: ImportedResult): void {
    if (triage?.status === 'fixed') return;
    if (finding.ruleId) rules.set(finding.tool, (rules.get(finding.tool) ?? new Set()).add(finding.ruleId));
    if (finding.scope === 'code') ready.push(finding);
    else {
      // An event has one URL, and a place that went unmentioned could pass for fixed.
      for (const affectedUrl of new Set([finding.affectedUrl, ...locations])) {
        if (isOnTarget(affectedUrl, context.start, context.traffic)) ready.push({ ...finding, affectedUrl });
        else strays.add(affectedUrl);
      }
    }
  }

  async function flush(): Promise<void> {
    for (const finding of ready.splice(0)) await emit({ type: 'finding', finding });
  }
  async function* bytes(): AsyncGenerator<Buffer> {
    for await (const chunk of createReadStream(file) as AsyncIterable<Buffer>) {
      yield chunk;
      await flush();
    }
  }

  let fault: string | undefined;
  try {
    const summary = await readScanFile(bytes(), { defaultUrl: context.start.href, onResult });
    fault = faultOf(summary, context);
    for (const warning of summary.warnings) await emit({ type: 'warning', ...warning });
  } catch (error) {
    fault = `wrote a report that cannot be read. ${messageOf(error)}`;
  }
  await flush();

  if (strays.size > 0) {
    const message = `Results at ${counted(strays.size, 'place')} outside the scan's scope were left out: ${someOf([...strays])}.`;
    await emit({ type: 'warning', code: 'results_out_of_scope', message });
  }
  return { rules, fault };
}

function faultOf(
  { format, parsed, warnings }: FileSummary,
  { mayBeEmpty }: ReportContext,
): string | undefined {
  const warns = (wanted: string) => warnings.some(({ code }) => code === wanted);
  if (warns('incomplete_run')) return 'says in its report that its run failed or is incomplete.';
  // An empty file is read as Nuclei's lines.
  const isEmpty = format === 'nuclei-jsonl' && parsed === 0 && !warns('skipped_non_match');
  return isEmpty && !mayBeEmpty ? 'wrote an empty report, which does not show that it ran.' : undefined;
}
