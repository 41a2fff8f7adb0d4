import { createHash, randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { type FileHandle, mkdir, open, readdir, rename, rm, stat } from 'node:fs/promises';
import { connect, createServer, type Server } from 'node:net';
import { join } from 'node:path';
import { messageOf } from '@sortie/domain';
import { SettingError } from '../settings/setting-reader.js';
import { JobSpool } from './job-spool.js';

/** A socket's whole path must fit in 104 bytes. On Linux, a deeper folder has a short name in /proc. */
const MAX_DIRECTORY_BYTES = 85;
/** For results that were made for another SVC_URL. */
const DELETE_AFTER_MS = 3 * 86_400_000;
const ENTRY = /^(?<ownerId>[\da-f]{12})(?:\.sock|-(?<serverId>[\da-f]{8})-[\da-f]+)$/;

const randomId = () => randomBytes(6).toString('hex');

/**
 * The folder in which runners keep results. Several may share it, so each shows that it is alive by holding a socket
 * there. Unlike a pid, that is never reused, and means the same inside a container.
 */
export class Spool {
  readonly ownerId = randomId();
  readonly #serverId: string;
  readonly #livenessSocket: Server = createServer((socket) => socket.destroy()).unref();

  private constructor(
    private readonly directory: string,
    private readonly handle: FileHandle,
    baseUrl: string,
  ) {
    this.#serverId = createHash('sha256').update(new URL(baseUrl).origin).digest('hex').slice(0, 8);
  }

  static async open(directory: string, baseUrl: string): Promise<Spool> {
    let handle: FileHandle | undefined;
    try {
      await mkdir(directory, { recursive: true, mode: 0o700 });
      handle = await open(directory);
      const { uid, mode } = await handle.stat();
      // Whoever could write here could forge results.
      if (uid !== process.getuid?.() || (mode & 0o022) !== 0) throw new Error("it is not this user's alone");

      const spool = new Spool(directory, handle, baseUrl);
      await once(spool.#livenessSocket.listen(spool.#socketOf(spool.ownerId)), 'listening');
      return spool;
    } catch (error) {
      await handle?.close();
      throw new SettingError(
        `The spool folder ${directory} cannot be used (${messageOf(error)}). Set SVC_RUNNER_SPOOL_DIR to one that the runner may create.`,
      );
    }
  }

  newJob(): JobSpool {
    return new JobSpool(join(this.directory, `${this.ownerId}-${this.#serverId}-${randomId()}`));
  }

  readonly isAlive = (ownerId: string): Promise<boolean> => {
    const socket = connect(this.#socketOf(ownerId));
    return once(socket, 'connect')
      .then(
        () => true,
        (error: unknown) => !['ENOENT', 'ECONNREFUSED'].includes((error as NodeJS.ErrnoException).code ?? ''),
      )
      .finally(() => socket.destroy());
  };

  /** Takes over the jobs that dead runners left for this server, and deletes other leftovers once they are old. */
  async adoptLeftovers(): Promise<{ adopted: JobSpool[]; forOtherServers: number }> {
    const adopted: JobSpool[] = [];
    let forOtherServers = 0;
    for (const name of await readdir(this.directory)) {
      const { ownerId, serverId } = ENTRY.exec(name)?.groups ?? {};
      if (ownerId === undefined || (await this.isAlive(ownerId))) continue;

      const path = join(this.directory, name);
      try {
        if (serverId === this.#serverId) {
          const job = this.newJob();
          await rename(path, job.directory);
          adopted.push(job);
        } else if (Date.now() - (await stat(path)).mtimeMs > DELETE_AFTER_MS) {
          await rm(path, { recursive: true });
        } else if (serverId) forOtherServers++;
      } catch (error) {
        // Another runner that is starting came first.
        if ((error as NodeJS.ErrnoException).code !== 'ENOENT') throw error;
      }
    }
    return { adopted, forOtherServers };
  }

  async close(): Promise<void> {
    await once(this.#livenessSocket.close(), 'close');
    await this.handle.close();
  }

  #socketOf(ownerId: string): string {
    const isShort = Buffer.byteLength(this.directory) <= MAX_DIRECTORY_BYTES;
    return join(isShort ? this.directory : `/proc/self/fd/${this.handle.fd}`, `${ownerId}.sock`);
  }
}
