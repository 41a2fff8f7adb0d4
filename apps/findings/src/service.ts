import {
  consumeEvents,
  prismaOptions,
  replayParked,
  runHourlyChores,
  type RunningService,
  serveOperations,
  type ServiceOptions,
  startService,
} from '@sortie/service-kit';
import type { Context } from './context.js';
import { PrismaClient } from './generated/client.js';
import { Coalescer } from './ingest/coalescer.js';
import { onScanResultsChanged } from './ingest/ingest-scan.js';
import { findStrayFindings, listKnownFindings } from './reading/known-findings.js';
import { listScanFindings } from './reading/list-scan-findings.js';
import { listTargetFindings } from './reading/list-target-findings.js';
import { reorderFindings } from './triage/reorder-findings.js';
import { setFindingStatus } from './triage/set-finding-status.js';

const migrations = new URL('../prisma/migrations/', import.meta.url);

const operations = [
  listScanFindings,
  listTargetFindings,
  setFindingStatus,
  reorderFindings,
  listKnownFindings,
  findStrayFindings,
];
const consumers = [onScanResultsChanged];

export const startFindings = (options: ServiceOptions): Promise<RunningService> =>
  startService({ name: 'findings', migrations }, options, async (runtime) => {
    const context: Context = {
      ...runtime,
      db: new PrismaClient(prismaOptions(runtime.pool)),
      ingests: new Coalescer(),
    };

    await runHourlyChores(context, { replayParked: () => replayParked(context, consumers) });
    consumeEvents(context, consumers);
    await serveOperations(context, operations);
  });
