import { delimiter, dirname, relative } from 'node:path';
import { formatFindings, formatWarning, print, styleOf } from '@sortie/cli';
import type { ScanDetail } from '@sortie/contracts';
import { messageOf, shellQuoted, toPlainLine, totalOf } from '@sortie/domain';
import { type Client, collect, createClient, eachItem } from '@sortie/sdk';
import type { DataFolder } from './data-folder.js';

const MAX_PRINTED = 500;

export const say = (text: string): void => print(text);

export async function printResult(client: Client, scan: ScanDetail): Promise<void> {
  const findings = await collect(
    eachItem('findings', (page) => client.findings.listForScan({ scanId: scan.id, ...page })),
    { limit: MAX_PRINTED },
  );
  const total = totalOf(scan.findingsCount);

  // "No findings" would read as good news from a scan that never looked.
  if (findings.length > 0 || (scan.status === 'completed' && !scan.incomplete)) {
    say(`\n${formatFindings(findings, styleOf(process.stdout))}`);
  }
  if (total > findings.length)
    say(`These are the worst ${findings.length} of ${total}. \`sortie findings\` lists them all.`);
  if (scan.status === 'completed' && scan.urlsTested > 0)
    say(`URLs tested, guesses at hidden files included: ${scan.urlsTested}`);
  for (const warning of scan.warnings) say(formatWarning(warning));
  if (scan.incomplete) say(toPlainLine(scan.incomplete.message));
}

interface Links {
  origin: string;
  signInLink: string;
  folder: DataFolder;
  demoUrl?: string;
  targetId?: string;
}

export function printLinks({ origin, signInLink, folder, demoUrl, targetId }: Links): void {
  const examplePath = targetId ? `targets/${targetId}/findings` : 'targets';
  const sortie = commandName();
  const rows = [
    ['Console', signInLink],
    ['API docs', `${origin}/docs`],
    ['Demo app', demoUrl],
    ['Logs', shortened(folder.logPath)],
    [
      'API key',
      `export SVC_API_KEY=$(node -p ${shellQuoted(`require(${JSON.stringify(folder.credentialsPath)}).apiKey`)})`,
    ],
    ['Try', `curl -H "X-API-Key: $SVC_API_KEY" ${origin}/api/v1/${examplePath}`],
    ['CLI', `${sortie} findings --url ${origin}`],
    ['Report', targetId && `${sortie} reports pdf -o report.pdf -t ${targetId} --url ${origin}`],
  ] as const;

  say('');
  for (const [label, value] of rows) if (value) say(`  ${label.padEnd(10)}${value}`);
  say('\nPress Ctrl-C to stop.');
}

/** What to type in another terminal to run this `sortie`. */
function commandName(): string {
  const isClone = !import.meta.url.includes('/node_modules/@sortie/');
  if (isClone) return 'npm run -s sortie --';
  const [, program = ''] = process.argv;
  return process.env.PATH?.split(delimiter).includes(dirname(program)) ? 'sortie' : shellQuoted(program);
}

function shortened(path: string): string {
  const fromHere = relative(process.cwd(), path);
  return fromHere.startsWith('..') ? path : fromHere;
}

/** The user's key may be revoked or over its limit by now, which is no reason to stop or to wait. */
export async function describeSignInLink(origin: string, apiKey: string): Promise<string> {
  try {
    const { path } = await createClient({ baseUrl: origin, apiKey, maxRetries: 0 }).sessions.createLink();
    return `${origin}${path} (works once; \`sortie console\` makes another)`;
  } catch (error) {
    return `${origin} (no sign-in link: ${messageOf(error)})`;
  }
}
