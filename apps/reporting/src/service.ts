import {
  prismaOptions,
  readSettings,
  runMaintenance,
  type RunningService,
  runTimers,
  serveOperations,
  type ServiceOptions,
  setting,
  startService,
} from '@sortie/service-kit';
import { Projector } from '@sortie/projection';
import { z } from 'zod';
import type { Context, Store, Tx } from './context.js';
import { PrismaClient } from './generated/client.js';
import { operations } from './handlers.js';
import { addScan } from './projection/add-scan.js';
import { applyChanges } from './projection/apply-changes.js';
import { freshenUnreadReports } from './projection/current-texts.js';
import { maskOldCopies } from './masking/mask-old-copies.js';
import { MASK_STORED_RESULTS as rewrites } from './masking/mask-stored.js';
import { launchBrowser } from './pdf/launch-browser.js';
import { printTimers, prunePrints } from './pdf/print-timers.js';
import { Printer } from './pdf/printer.js';

const migrations = new URL('../prisma/migrations/', import.meta.url);

export const SETTINGS = {
  SVC_CHROMIUM_PATH: z
    .string()
    .optional()
    .describe(
      'The browser that prints PDFs, and that a runner scans with. By default, an installed Chromium or Chrome.',
    ),
  SVC_CHROMIUM_SANDBOX: z
    .stringbool('must be on or off')
    .default(true)
    .describe('`off` where the sandbox cannot start. It is `on` by default.'),
  SVC_PDF_CONCURRENCY: setting.integer(1, 16).default(2).describe('Prints at once on each replica.'),
};

export async function startReporting(options: ServiceOptions): Promise<RunningService> {
  const settings = readSettings(SETTINGS, options.env);

  return startService({ name: 'reporting', migrations, rewrites }, options, async (runtime) => {
    const store: Store = { ...runtime, db: new PrismaClient(prismaOptions(runtime.pool)) };

    const printer = new Printer(() =>
      launchBrowser(settings.SVC_CHROMIUM_PATH, { sandbox: settings.SVC_CHROMIUM_SANDBOX }),
    );
    runtime.shutdown.add('the browser', () => printer.close());
    const sweepNow = await runTimers(store, printTimers(store, printer, settings.SVC_PDF_CONCURRENCY));

    const projector = new Projector<Tx>(store, {
      addScan: (step) => addScan(store, step),
      applyChanges: (tx, changes) => applyChanges(tx, changes, store.clock.now()),
      maskOldCopies: (targetId, shown) => maskOldCopies(store, targetId, shown),
    });
    projector.start();

    const context: Context = { ...store, projector, sweepNow };
    await runMaintenance(context, {
      prunePrints: () => prunePrints(context),
      freshenUnreadReports: () => freshenUnreadReports(context),
    });
    await serveOperations(context, operations);
  });
}
