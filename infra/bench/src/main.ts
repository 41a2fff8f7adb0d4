import { cpus, totalmem } from 'node:os';
import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { messageOf } from '@sortie/domain';
import { ensureFonts, ensureInstalled } from '@sortie/local-servers';
import { formatFigure } from './figure.js';
import { Installation } from './installation.js';
import type { Scenario } from './scenario.js';
import { claims } from './scenarios/claims.js';
import { feeds } from './scenarios/feeds.js';
import { idle } from './scenarios/idle.js';
import { imports } from './scenarios/imports.js';
import { largeImport, splitImport } from './scenarios/large-import.js';
import { lists } from './scenarios/lists.js';
import { pdf } from './scenarios/pdf.js';
import { requests } from './scenarios/requests.js';
import { runner } from './scenarios/runner.js';
import { triage } from './scenarios/triage.js';

const SCENARIOS = new Map<string, Scenario>([
  ['imports', imports],
  ['runner', runner],
  ['large-import', largeImport('Nuclei')],
  ['trivy-import', largeImport('Trivy')],
  ['split-import', splitImport],
  ['feeds', feeds],
  ['requests', requests],
  ['lists', lists],
  ['triage', triage],
  ['claims', claims],
  ['pdf', pdf],
  ['idle', idle],
]);

const USAGE = `Usage: npm run bench -- [--profile FOLDER] [${[...SCENARIOS.keys()].join('|')} ...]`;

/** Gives the exit code. A missed target is a result, not a failure. */
export async function main(args: string[]): Promise<number> {
  let chosen;
  try {
    chosen = readArguments(args);
  } catch (error) {
    console.error(`${messageOf(error)}\n${USAGE}`);
    return 2;
  }

  await ensureInstalled(['postgres', 'redis', 'nats', 'chromium', 'curl', 'wrk']);
  await ensureFonts();
  console.log(describeMachine());

  for (const { name, scenario } of chosen.scenarios) {
    console.log(`\n== ${name}`);
    const profileFolder = chosen.profile && resolve(chosen.profile, name);
    const installation = await Installation.start(scenario.upArguments, profileFolder);
    try {
      for await (const figure of scenario.measure(installation)) console.log(formatFigure(figure));
    } finally {
      await installation.stop();
    }
  }
  return 0;
}

function readArguments(args: string[]) {
  if (process.platform !== 'linux') throw new Error('The benchmarks read /proc, so they need Linux.');
  const { values, positionals } = parseArgs({
    args,
    options: { profile: { type: 'string' } },
    allowPositionals: true,
  });
  const scenarios = (positionals.length > 0 ? positionals : [...SCENARIOS.keys()]).map((name) => {
    const scenario = SCENARIOS.get(name);
    if (!scenario) throw new Error(`There is no benchmark named "${name}".`);
    return { name, scenario };
  });
  return { scenarios, profile: values.profile };
}

function describeMachine(): string {
  const cores = cpus();
  const memory = `${Math.round(totalmem() / 2 ** 30)} GiB`;
  return `${cores.length} × ${cores[0]?.model ?? 'unknown CPU'}, ${memory}, Node ${process.versions.node}`;
}
