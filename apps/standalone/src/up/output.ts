import { relative } from 'node:path';
import { isatty } from 'node:tty';
import { formatFindings } from '@sortie/cli';
import type { ScanDetail, ScanFinding } from '@sortie/contracts';
import { shellQuoted, toPlainLine } from '@sortie/domain';
import type { Client } from '@sortie/sdk';
import type { DataFolder } from './data-folder.js';

const PAGE_SIZE = 100;
const MAX_PRINTED = 500;
const WIDTH_OF_A_PIPE = 120;

// A closed terminal or pipe must not end the process before it has stopped its servers.
process.stdout.on('error', () => undefined);

export const say = (text: string): void => void process.stdout.write(`${text}\n`);

export async function printResult(client: Client, scan: ScanDetail): Promise<void> {
  const findings: ScanFinding[] = [];
  let total = 1;
  for (let page = 1; findings.length < Math.min(total, MAX_PRINTED); page++) {
    const reply = await client.findings.listForScan({ scanId: scan.id, page, limit: PAGE_SIZE });
    findings.push(...reply.findings);
    total = reply.total;
  }

  // "No findings" would read as good news from a scan that never looked.
  if (total > 0 || (scan.status === 'completed' && scan.urlsTested > 0)) {
    const { stdout } = process;
    const table = {
      color: isatty(stdout.fd) && stdout.hasColors(),
      width: stdout.columns || WIDTH_OF_A_PIPE,
    };
    say(`\n${formatFindings(findings, table)}`);
  }
  if (total > findings.length)
    say(`These are the worst ${findings.length} of ${total}. The API lists them all.`);
  if (scan.status === 'completed') say(`URLs tested, guesses at hidden files included: ${scan.urlsTested}`);
  for (const { message } of scan.warnings) say(`Warning: ${toPlainLine(message)}`);
}

interface Links {
  origin: string;
  folder: DataFolder;
  demoUrl?: string;
  targetId?: string;
}

export function printLinks({ origin, folder, demoUrl, targetId }: Links): void {
  const examplePath = targetId ? `targets/${targetId}/findings` : 'targets';
  const rows = [
    ['API docs', `${origin}/docs`],
    ['Demo app', demoUrl],
    ['Logs', shortened(folder.logPath)],
    [
      'API key',
      `export SVC_API_KEY=$(node -p ${shellQuoted(`require(${JSON.stringify(folder.credentialsPath)}).apiKey`)})`,
    ],
    ['Try', `curl -H "X-API-Key: $SVC_API_KEY" ${origin}/api/v1/${examplePath}`],
  ] as const;

  say('');
  for (const [label, value] of rows) if (value) say(`  ${label.padEnd(10)}${value}`);
  say('\nPress Ctrl-C to stop.');
}

function shortened(path: string): string {
  const fromHere = relative(process.cwd(), path);
  return fromHere.startsWith('..') ? path : fromHere;
}
