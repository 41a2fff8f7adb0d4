import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';

export async function makeWorkDirectory() {
  const directory = await mkdtemp(join(resolve(tmpdir()), 'sortie-engine-'));
  return { directory, remove: () => rm(directory, { recursive: true, force: true, maxRetries: 3 }) };
}
