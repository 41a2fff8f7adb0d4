import type { Runner } from '@sortie/contracts';
import { toPlainLine } from '@sortie/domain';
import { DEFAULT_CONCURRENCY, enrollRunner } from '@sortie/runner';
import { Command, Option } from 'commander';
import { forShell } from '../output/phrases.js';
import { report } from '../output/terminal.js';
import { concurrencyOption, readConcurrency, readName, readToken, readUrl, urlOption } from '../settings.js';

interface Flags {
  token?: string;
  url?: string;
  name?: string;
  concurrency?: string;
  json?: true;
  tokenOnly?: true;
}

const HELP = `
An enrollment token works once, within 15 minutes. Create one with
\`sortie runners token\`.

Example:
  sortie runner enroll svce_… --url https://sortie.example.com --name office`;

export const runnerEnrollCommand = () =>
  new Command('enroll')
    .description('exchange an enrollment token for a runner token')
    .argument('[token]', 'the enrollment token')
    .addOption(new Option('--token <token>', 'the same, as an option').env('SVC_ENROLLMENT_TOKEN'))
    .addOption(urlOption())
    .option('--name <name>', 'what to call the runner')
    .addOption(concurrencyOption())
    .option('--json', 'print the runner and its token as JSON')
    .addOption(new Option('--token-only', 'print just the runner token').conflicts('json'))
    .addHelpText('after', HELP)
    .action(enroll);

async function enroll(tokenArgument: string | undefined, flags: Flags): Promise<void> {
  const enrollmentToken = readToken(tokenArgument ?? flags.token, {
    prefix: 'svce_',
    source: 'That token',
    ifMissing: 'Give an enrollment token as the argument, with --token, or in SVC_ENROLLMENT_TOKEN.',
  });
  const baseUrl = readUrl(flags.url);
  const concurrency = readConcurrency(flags.concurrency);

  const { runner, token } = await enrollRunner({
    baseUrl,
    enrollmentToken,
    name: readName(flags.name),
    concurrency,
  });

  const settings = {
    SVC_URL: baseUrl,
    SVC_RUNNER_TOKEN: token,
    // Each heartbeat states the concurrency afresh, so a start without it would undo this choice.
    ...(concurrency !== DEFAULT_CONCURRENCY && { SVC_RUNNER_CONCURRENCY: String(concurrency) }),
  };
  report(flags, { runner, token }, () => (flags.tokenOnly ? token : howToStart(runner, settings)));
}

function howToStart(runner: Runner, settings: Record<string, string>): string {
  return [
    toPlainLine(`Enrolled "${runner.name}" in the network "${runner.network}".`),
    '',
    'Its token is shown only this once, so keep it somewhere safe. To start the runner:',
    '',
    ...Object.entries(settings).map(([name, value]) => `  export ${name}=${forShell(value)}`),
    '  sortie runner start',
  ].join('\n');
}
