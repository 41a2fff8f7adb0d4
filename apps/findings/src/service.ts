import {
  consumeEvents,
  prismaOptions,
  repeat,
  runMaintenance,
  type RunningService,
  serveOperations,
  type ServiceOptions,
  startService,
  KeyedMutex,
} from '@sortie/service-kit';
import { announceKevEverywhere } from './advisories/announce-kev.js';
import { downloadFeedsDaily } from './advisories/download-feeds.js';
import { pruneChanges } from './feed/record-changes.js';
import type { Context } from './context.js';
import { PrismaClient } from './generated/client.js';
import { consumers, operations } from './handlers.js';
import { startReaders } from './imports/read-upload.js';
import { Coalescer } from './ingest/coalescer.js';
import { readFindingsSettings } from './settings.js';
import { MASK_STORED_RESULTS as rewrites } from './store/mask-stored.js';
import { sweepFindings } from './triage/sweep.js';

const migrations = new URL('../prisma/migrations/', import.meta.url);

const sessionSettings = {
  // Just after a large ingest the statistics say that a scan has a few findings, and a bitmap scan would read and sort
  // them all for each page. An index scan gives them in order, and is no slower here, since they are stored together.
  enable_bitmapscan: 'off',
  // Settling a scan sorts and hashes all its findings, which the default would do on disk.
  work_mem: '32MB',
};

export async function startFindings(options: ServiceOptions): Promise<RunningService> {
  const settings = readFindingsSettings(options.env);

  return startService(
    { name: 'findings', migrations, rewrites, sessionSettings },
    options,
    async (runtime) => {
      const context: Context = {
        ...runtime,
        db: new PrismaClient(prismaOptions(runtime.pool)),
        ingests: new Coalescer(),
        importMutex: new KeyedMutex(),
        readers: startReaders(runtime),
      };

      await runMaintenance(context, {
        pruneChanges: () => pruneChanges(context),
        announceKev: () => announceKevEverywhere(context),
      });
      consumeEvents(context, consumers);
      repeat(context, 'The sweep', context.sweepSeconds, () => sweepFindings(context));
      if (settings.SVC_FEED_DOWNLOADS === 'daily') downloadFeedsDaily(context, settings);
      await serveOperations(context, operations);
    },
  );
}
