import { createHash } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { reasonOf, UsageError } from '@sortie/cli';
import { messageOf } from '@sortie/domain';
import { create, extract } from 'tar';
import { FORMAT_VERSION, type Manifest, manifestSchema } from './manifest.js';
import { CLEAN_UP_SECONDS, type Task } from './task.js';

// A backup is a plain tar file, so that it can be looked into and checked without Sortie.

const MANIFEST = 'manifest.json';
const CHECKSUMS = 'SHA256SUMS';
const MEMBER_NAME = /^(manifest\.json|SHA256SUMS|[a-z-]+\.dump)$/;

export const dumpNameOf = (service: string): string => `${service}.dump`;

const membersOf = ({ migrations }: Manifest) => [MANIFEST, ...Object.keys(migrations).map(dumpNameOf)];

/** A private folder for the members, until the task ends. */
export async function makeWorkFolder(parent: string, { shutdown }: Task): Promise<string> {
  const folder = await mkdtemp(join(parent, '.sortie-backup-')).catch((error: unknown) => {
    throw new UsageError(`Cannot write in ${parent}: ${reasonOf(error)}.`);
  });
  shutdown.add('the work folder', () => rm(folder, { recursive: true, force: true }), CLEAN_UP_SECONDS);
  return folder;
}

/** The bytes of a backup whose dumps are in this folder. */
export async function packArchive(folder: string, manifest: Manifest): Promise<AsyncIterable<Buffer>> {
  await writeFile(join(folder, MANIFEST), `${JSON.stringify(manifest, null, 2)}\n`);
  await writeFile(join(folder, CHECKSUMS), await checksumsOf(folder, manifest));
  // The checksums go last, so that a file which is cut short lacks them.
  return create({ cwd: folder, portable: true, strict: true }, [...membersOf(manifest), CHECKSUMS]);
}

/** Puts a backup's members in this folder, and checks every byte of them. */
export async function unpackArchive(
  { name, bytes }: { name: string; bytes: NodeJS.ReadableStream },
  folder: string,
  signal: AbortSignal,
): Promise<Manifest> {
  const damaged = (reason: string) =>
    new Error(`${name} is damaged or cut short, or is not a Sortie backup (${reason}).`);
  const refuse = (error: unknown): never => {
    const { code, syscall, path = '' } = error as NodeJS.ErrnoException;
    if (code === 'ENOSPC')
      throw new Error(`There is no room to unpack ${name}: set TMPDIR to a larger disk.`);
    if (code === 'ENOENT' && path.startsWith(folder))
      throw damaged(`it lacks ${path.slice(folder.length + 1)}`);
    if (syscall) throw new UsageError(`Cannot read ${name}: ${reasonOf(error)}.`);
    throw damaged(messageOf(error).replace(/^TAR_\w+: /, ''));
  };

  const unpacker = extract({
    cwd: folder,
    strict: true,
    preserveOwner: false,
    filter: (path, entry) => MEMBER_NAME.test(path) && 'type' in entry && entry.type === 'File',
  });
  await pipeline(bytes, unpacker, { signal }).catch(refuse);

  const read = (member: string) => readFile(join(folder, member), 'utf8');
  const fields = await read(MANIFEST)
    .then((text) => JSON.parse(text) as { formatVersion?: unknown } | null)
    .catch(refuse);
  if (Number(fields?.formatVersion) > FORMAT_VERSION) {
    throw new Error(`${name} is in the format of a newer release of Sortie: restore it with that release.`);
  }
  const { data: manifest } = manifestSchema.safeParse(fields);
  if (!manifest) throw damaged('its manifest cannot be read');

  const stated = await read(CHECKSUMS).catch(refuse);
  if (stated !== (await checksumsOf(folder, manifest).catch(refuse))) throw damaged('a checksum is wrong');
  return manifest;
}

/** As `sha256sum` writes them. */
async function checksumsOf(folder: string, manifest: Manifest): Promise<string> {
  let lines = '';
  for (const member of membersOf(manifest)) {
    const hash = createHash('sha256');
    await pipeline(createReadStream(join(folder, member)), hash);
    lines += `${hash.digest('hex')}  ${member}\n`;
  }
  return lines;
}
