import { once } from 'node:events';
import type { Server } from 'node:net';
import { messageOf } from '@sortie/domain';
import { StartupError } from './errors.js';

/** Listens, or refuses to start with a sentence that names the settings to change. */
export async function bind(
  server: Server,
  { host, port }: { host: string; port: number },
  settingNames: { host: string; port: string },
): Promise<void> {
  try {
    await once(server.listen(port, host), 'listening');
  } catch (error) {
    throw new StartupError(
      (error as NodeJS.ErrnoException).code === 'EADDRINUSE'
        ? `Port ${port} is already in use: stop what is using it, or set ${settingNames.port} to another port.`
        : `Could not listen on ${host} port ${port} (${messageOf(error)}): check ${settingNames.host} and ${settingNames.port}.`,
    );
  }
}
