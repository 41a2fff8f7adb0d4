import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import { afterEach } from '@jest/globals';
import { parseOptions } from '../command/options.js';
import { engagementOf } from '../engagement.js';
import { scan } from '../scan.js';
import { resultsOf } from './jobs.js';
import { viaProxy } from './via-proxy.mjs';

const proxies = [];
afterEach(() => Promise.all(proxies.splice(0).map((proxy) => proxy.close())));

/** A scan in this process. `error` is what would fail it. */
export async function wrap(job, argv) {
  const events = [];
  const emit = async (event) => void events.push(event);
  const error = await scan(job, parseOptions(argv), emit).catch(({ message }) => message);
  return { error, ...resultsOf(events) };
}

/** An image's ENTRYPOINT, with the built bundle and a stand-in for its scanner. */
export async function runImage(name, job, ...flags) {
  const child = spawn(process.execPath, [
    fileURLToPath(new URL('run-image.mjs', import.meta.url)),
    name,
    ...flags,
  ]);
  child.stdin.end(JSON.stringify(job));
  const [stdout, stderr, [code]] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    once(child, 'exit'),
  ]);
  const events = stdout
    .split('\n')
    .slice(0, -1)
    .map((line) => JSON.parse(line));
  return { error: code === 0 ? undefined : stderr, ...resultsOf(events) };
}

/** The guard proxy alone, with the test in the tool's place. A cut connection gives `'cut'`. */
export async function startGuard(job, { allowWrites = false } = {}) {
  const events = [];
  const engagement = engagementOf(job, allowWrites, async (event) => void events.push(event));
  const proxy = await engagement.guard.startProxy();
  proxies.push(proxy);

  const { origin } = engagement.rules.start;
  const ask = (url, options) =>
    viaProxy(proxy.url, url.startsWith('/') ? origin + url : url, options).catch(() => 'cut');
  return { ...engagement, proxy, events, ask };
}
