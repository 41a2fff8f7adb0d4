import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { LOOPBACK } from '../free-port.js';
import { requireServerProgram } from '../programs/find-program.js';
import type { ServerDefinition } from './server-definition.js';

const CONFIG_FILE = 'redis.conf';

export const redis: ServerDefinition = {
  stopSignals: ['SIGTERM'],
  readyLine: /Ready to accept connections/,
  url: ({ port, password }) => `redis://:${password}@${LOOPBACK}:${port}`,

  async prepare({ paths, port, password }) {
    const config = [
      `bind ${LOOPBACK}`,
      `port ${port}`,
      `requirepass ${password}`,
      // BullMQ's queues break if any of their keys is evicted.
      'maxmemory-policy noeviction',
      // Whatever Redis holds is rebuilt from PostgreSQL.
      'save ""',
      'appendonly no',
    ];
    await writeFile(join(paths.home, CONFIG_FILE), `${config.join('\n')}\n`, { mode: 0o600 });
    return { program: requireServerProgram('redis'), args: [CONFIG_FILE], cwd: paths.home };
  },
};
