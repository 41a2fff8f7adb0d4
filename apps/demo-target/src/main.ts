import { parseArgs } from 'node:util';
import { startDemoTarget } from './server.js';
import type { Weakness } from './weaknesses.js';

try {
  const { values } = parseArgs({
    options: {
      port: { type: 'string', default: '0' },
      off: { type: 'string', multiple: true, default: [] },
      tls: { type: 'boolean', default: false },
      area: { type: 'string', multiple: true, default: [] },
      provider: { type: 'string' },
      members: { type: 'boolean', default: false },
    },
  });
  // An unknown id is refused when the demo starts.
  const off = values.off as Weakness[];
  const { url } = await startDemoTarget({
    ...values,
    port: Number(values.port),
    off,
    areas: values.area,
    providerUrl: values.provider,
  });
  console.log(`The demo target is at ${url}`);
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
}
