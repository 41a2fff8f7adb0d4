import { statfs } from 'node:fs/promises';
import { MEBIBYTE } from '@sortie/contracts';
import { counted } from '@sortie/domain';
import type { RunnerOptions } from '../daemon/start-runner.js';
import { chooseEngines } from '../engines/choose-engines.js';
import { readAuthFile, warningsAbout } from '../logins/auth-file.js';
import { identitiesOf } from '../logins/entry.js';
import type { ModelSettings } from '../settings/models.js';
import { MAX_BACKLOG_BYTES } from '../spool/job-spool.js';
import { Spool } from '../spool/spool.js';
import { diagnose, type Diagnosis, ok, warning } from './diagnosis.js';
import { examineBrowser } from './examine-browser.js';
import { examineServer } from './examine-server.js';
import { examineTarget, type TargetToTry } from './examine-target.js';

/** Checks what a runner needs, without claiming a job. It contacts no target but the one that it is given. */
export async function examineRunner(
  { baseUrl, token, settings }: Pick<RunnerOptions, 'baseUrl' | 'token' | 'settings'>,
  target?: TargetToTry,
): Promise<Diagnosis[]> {
  const { containers, allowedTargets } = settings;
  const engines = chooseEngines(settings, token);

  return [
    await diagnose('server', () => examineServer(baseUrl, token, engines)),
    await diagnose('isolation', async () => {
      await engines.check();
      return containers
        ? `Engines run in ${containers.command} containers.`
        : "Engines run as processes of this runner's user.";
    }),
    await diagnose('browser', () => examineBrowser(settings)),
    await diagnose('spool', () => examineSpool(settings.spoolDir, baseUrl)),
    allowedTargets.length > 0
      ? ok('targets', `Only ${allowedTargets.join(', ')}.`)
      : warning('targets', 'The server may name any target. Limit them with SVC_RUNNER_ALLOWED_TARGETS.'),
    await diagnose('logins', () => examineLogins(settings.authFile)),
    describeModels(settings.models),
    target ? await diagnose('target', () => examineTarget(target, settings)) : [],
  ].flat();
}

async function examineSpool(directory: string, baseUrl: string): Promise<Diagnosis[]> {
  await (await Spool.open(directory, baseUrl)).close();
  const { bavail, bsize } = await statfs(directory);
  const room = `${directory} has ${Math.floor((bavail * bsize) / MEBIBYTE)} MiB free`;
  return bavail * bsize < MAX_BACKLOG_BYTES
    ? [warning('spool', `${room}, and one scan may need ${MAX_BACKLOG_BYTES / MEBIBYTE}.`)]
    : [ok('spool', `${room}.`)];
}

async function examineLogins(authFile: string | undefined): Promise<Diagnosis[]> {
  if (!authFile) return [ok('logins', 'SVC_RUNNER_AUTH_FILE is not set, so every scan is anonymous.')];
  const entries = await readAuthFile(authFile);
  const identities = entries.flatMap(identitiesOf);
  return [
    ok('logins', `${authFile} holds ${counted(identities.length, 'login')}.`),
    ...identities.map(({ label, type, target }) =>
      ok('logins', `"${label}" (${type}) is for ${target.href}`),
    ),
    ...(await warningsAbout(authFile, entries)).map((message) => warning('logins', message)),
  ];
}

const describeModels = ({ model, embedding }: ModelSettings): Diagnosis[] =>
  Object.entries({ model, embedding }).flatMap(([check, route]) => {
    const key = route?.apiKey ? 'a key' : 'no key';
    return route ? ok(check, `Engines are given ${route.provider}, with ${key}. It was not called.`) : [];
  });
