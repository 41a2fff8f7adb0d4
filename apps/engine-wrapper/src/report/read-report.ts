import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { MEBIBYTE, type ReportedFinding } from '@sortie/contracts';
import { counted, messageOf, someOf } from '@sortie/domain';
import type { Emit } from '@sortie/engine-kit';
import { type FileSummary, type ImportedResult, readScanFile } from '@sortie/scan-formats';
import type { Engagement } from '../engagement.js';
import { MAX_REPORT_BYTES } from '../limits.js';

const WITH_SCHEME = /^[a-z][a-z\d+.-]*:\/\//i;

type ReportContext = Engagement & { mayBeEmpty: boolean };

export interface Report {
  /** Why it cannot be taken for a whole report, as the end of a sentence about the tool. */
  fault: string | undefined;
  format?: FileSummary['format'];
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
      // An event has one URL, and a location that went unmentioned could pass for fixed.
      for (const affectedUrl of new Set([finding.affectedUrl, ...locations])) {
        if (isOnTarget(affectedUrl, context)) ready.push(withLoginNote({ ...finding, affectedUrl }, context));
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
  let format: Report['format'];
  try {
    const summary = await readScanFile(bytes(), { defaultUrl: context.rules.start.href, onResult });
    format = summary.format;
    fault = faultOf(summary, context.mayBeEmpty);
    for (const warning of summary.warnings) await emit({ type: 'warning', ...warning });
  } catch (error) {
    fault = `wrote a report that cannot be read. ${messageOf(error)}`;
  }
  await flush();

  if (strays.size > 0) {
    const message = `Results at ${counted(strays.size, 'location')} outside the scan's scope were left out: ${someOf([...strays])}.`;
    await emit({ type: 'warning', code: 'results_out_of_scope', message });
  }
  return { rules, fault, format };
}

/** Scanners name whole URLs, paths, and bare hosts such as `example.com:443`. */
function isOnTarget(location: string, { rules: { start }, traffic }: ReportContext): boolean {
  if (WITH_SCHEME.test(location) || location.startsWith('/')) {
    const url = URL.parse(location, start.href);
    // What a tool says of a URL that the guard kept it from is about the guard.
    return url?.origin === start.origin && !traffic.wasWithheld(url.href);
  }
  const host = URL.parse(`${start.protocol}//${location}`);
  return host?.origin === start.origin || location.replace(/\/.*/s, '').toLowerCase() === start.hostname;
}

/** The tool does not know that it was signed in, and may word a private page as open to anybody. */
function withLoginNote(finding: ReportedFinding, { login }: ReportContext): ReportedFinding {
  if (login === undefined) return finding;
  const note = `This was seen while signed in as "${login.session.credentials.label}". It does not show that the page is open to anybody.`;
  return { ...finding, description: [note, finding.description].filter(Boolean).join('\n\n') };
}

function faultOf({ format, parsed, warnings }: FileSummary, mayBeEmpty: boolean): string | undefined {
  const warns = (wanted: string) => warnings.some(({ code }) => code === wanted);
  if (warns('incomplete_run')) return 'says in its report that its run failed or is incomplete.';
  // An empty file is read as Nuclei's lines.
  const isEmpty = format === 'nuclei-jsonl' && parsed === 0 && !warns('skipped_non_match');
  return isEmpty && !mayBeEmpty ? 'wrote an empty report, which does not show that it ran.' : undefined;
}
