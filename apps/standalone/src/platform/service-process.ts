// The program that each child of `sortie up --split` runs: one service, until it is told to stop.
import type { ServiceName } from '@sortie/contracts';
import { messageOf } from '@sortie/domain';
import { SettingsError } from '@sortie/service-kit';
import { startService } from './start-service.js';

export interface StartReport {
  failure?: { message: string; isAboutSettings?: boolean };
}

const report = (message: StartReport) => new Promise((sent) => process.send?.(message, sent));

// A lost channel means that the parent has died, and nobody else would stop this process.
const stopRequested = new Promise((resolve) => {
  for (const event of ['disconnect', 'SIGTERM', 'SIGINT']) process.on(event, resolve);
  if (!process.connected) resolve(undefined);
});

try {
  const service = await startService(process.argv[2] as ServiceName, { env: process.env });
  await report({});
  await stopRequested;
  await service.stop();
  process.exit(0);
} catch (error) {
  await report({ failure: { message: messageOf(error), isAboutSettings: error instanceof SettingsError } });
  process.exit(1);
}
