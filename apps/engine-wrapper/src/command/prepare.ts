import { appendFile, rm, writeFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import type { Proxy } from '@sortie/engine-kit/proxy';
import { templatesToRetest } from '../claims/nuclei.js';
import type { Engagement } from '../engagement.js';
import { type Options, STDOUT } from './options.js';
import { argumentsOf, environmentOf, filled, type Values } from './placeholders.js';

/** Fills in the command, and writes the files that it needs into its private folder. */
export async function prepare(options: Options, { job, limits }: Engagement, proxy: Proxy, folder: string) {
  const { requestsPerSecond, ownMinutes } = limits;
  const values: Values = {
    target: new URL(job.target.scanUrl).href,
    report: resolve(folder, options.report),
    trace: join(folder, 'trace.jsonl'),
    folder,
    proxy: proxy.url,
    proxyPort: String(proxy.port),
    proxyPassword: proxy.password,
    certificate: join(folder, 'proxy.pem'),
    rate: String(Math.max(Math.floor(requestsPerSecond), 1)),
    delayMs: String(Math.ceil(1000 / requestsPerSecond)),
    minutes: String(ownMinutes),
    templates: templatesToRetest(job),
  };

  // An earlier scan's report must not pass for this one's.
  await rm(values.report, { force: true });
  await writeFile(values.certificate, proxy.certificate);
  for (const { name, line } of options.files) {
    await appendFile(join(folder, name), `${filled(line, values)}\n`);
  }

  return {
    command: options.command,
    args: argumentsOf(options.args, values),
    env: environmentOf(values),
    directory: folder,
    files: { report: values.report, stdout: join(folder, STDOUT), trace: values.trace },
  };
}
