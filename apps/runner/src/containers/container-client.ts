import { execFile } from 'node:child_process';
import { createHash, randomBytes } from 'node:crypto';
import { promisify } from 'node:util';
import { messageOf } from '@sortie/domain';

const COMMAND_SECONDS = 30;
/** Within the grace that a job's token has beyond the scan's time limit. */
const PULL_SECONDS = 540;
const NAME = /^sortie-([\da-f]+)-[\da-f]+$/;

/** Runs docker or podman commands for one runner. */
export class ContainerClient {
  /** Marks this runner's containers, among those of others on the same daemon. */
  readonly label: string;
  /** The command needs the user's own settings, such as DOCKER_HOST, and none of the runner's. */
  readonly env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !name.startsWith('SVC_')));

  constructor(
    readonly command: 'docker' | 'podman',
    runnerToken: string,
  ) {
    this.label = `sortie.runner=${createHash('sha256').update(`label:${runnerToken}`).digest('hex').slice(0, 16)}`;
  }

  /** It names the process that started the container, so that a later one can tell an orphan. */
  static newName(ownerId: string): string {
    return `sortie-${ownerId}-${randomBytes(6).toString('hex')}`;
  }

  async hasImage(image: string, signal?: AbortSignal): Promise<boolean> {
    return this.#run(['image', 'inspect', '--format', '{{.Id}}', image], signal).then(
      () => true,
      () => false,
    );
  }

  async pull(image: string, signal: AbortSignal): Promise<void> {
    await this.#run(['pull', '--quiet', image], signal, PULL_SECONDS);
  }

  /** Every container of this runner, running or not. It fails if the daemon cannot be used. */
  async list(): Promise<{ name: string; ownerId: string }[]> {
    const args = ['ps', '--all', '--filter', `label=${this.label}`, '--format', '{{.Names}}'];
    const names = await this.#run(args).catch((error: unknown) => {
      throw new Error(`The runner cannot use ${this.command}: ${messageOf(error)}`, { cause: error });
    });
    return names.split('\n').flatMap((name) => {
      const ownerId = NAME.exec(name)?.[1];
      return ownerId ? [{ name, ownerId }] : [];
    });
  }

  removalOf(name: string): string[] {
    return ['rm', '--force', '--volumes', name];
  }

  /** A container that is gone, or is already on its way, is no failure. */
  async remove(name: string): Promise<void> {
    await this.#run(this.removalOf(name)).catch((error: unknown) => {
      if (!/no such container|already in progress/i.test(messageOf(error))) throw error;
    });
  }

  async #run(args: string[], signal?: AbortSignal, seconds = COMMAND_SECONDS): Promise<string> {
    const options = { env: this.env, signal, timeout: seconds * 1000, killSignal: 'SIGKILL' as const };
    try {
      return (await promisify(execFile)(this.command, args, options)).stdout;
    } catch (error) {
      signal?.throwIfAborted();
      const { code, killed, stderr = '' } = error as { code?: unknown; killed?: boolean; stderr?: string };
      const said = killed ? `no answer within ${seconds} seconds` : stderr.trim().slice(-500);
      const reason = code === 'ENOENT' ? `${this.command} is not on the PATH` : said || messageOf(error);
      throw new Error(reason, { cause: error });
    }
  }
}
