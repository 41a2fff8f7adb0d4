import { IMPORT_ENGINE, internal, MEBIBYTE, type OutputOf, routes } from '@sortie/contracts';
import {
  ask,
  idempotently,
  invalid,
  isOutcomeUnknown,
  newId,
  type OperationRequest,
  UncertainError,
} from '@sortie/service-kit';
import { type Context, operation, type Tx } from '../context.js';
import type { Cut } from '../store/cut-lists.js';
import { storeBatch } from '../store/insert.js';
import { settleScan } from '../lifecycle/settle-scan.js';
import { lockScan, type NewScan } from '../store/locks.js';
import { warnOfOtherHosts } from './other-app.js';
import { planImport } from './plan-import.js';
import { type BatchReader, readUpload } from './read-upload.js';
import { secretHashKeyOf } from './secret-hash-key.js';
import { warnOfCuts } from './warn-of-cuts.js';

const route = routes.imports.create;
/** Larger files take turns in each process, which bounds its memory. Smaller ones wait only for their own account. */
const LARGE_FILE_BYTES = 8 * MEBIBYTE;
/** The largest file needs more than a transaction usually gets. The orchestrator's reservation outlasts this. */
const STORE_TIMEOUT_MS = 5 * 60_000;

export const importFile = operation(route, async (importRequest, context) => {
  const { input, caller } = importRequest;
  const { targetId, format, category, file } = input;
  const { accountId } = caller;
  if (input.preview && (input.dryRun || input.confirmation !== undefined))
    throw invalid(
      'preview',
      'A preview compares by path, and an import does not. Leave it out of a dry run and its import',
    );
  const { scanUrl } = await ask(context.bus, internal.admitImport, { accountId, targetId });

  const preview = input.preview || input.dryRun === true;
  const scan = { id: newId(), accountId, targetId, engine: IMPORT_ENGINE, preview };
  const secretKey = await secretHashKeyOf(context, accountId);
  const options = { format, category, secretKey, scanUrl };
  return context.importMutex.runExclusive(file.size > LARGE_FILE_BYTES ? 'large' : accountId, () =>
    readUpload(context, file, { ...options, receivedAt: context.clock.now().toISOString() }, (read) =>
      commitImport(context, importRequest, scan, read),
    ),
  );
});

/** All or nothing across two databases: reserve a hidden scan, commit its findings, and then reveal it. */
async function commitImport(
  context: Context,
  importRequest: OperationRequest<typeof route>,
  newScan: NewScan,
  readBatches: BatchReader,
): Promise<OutputOf<typeof route>> {
  const { db, bus, clock, log } = context;
  const { input, idempotencyKey: key } = importRequest;
  const { branch, commit, file } = input;
  const { id: scanId, accountId, targetId, preview } = newScan;
  let isReserved = false;

  async function store(tx: Tx) {
    const scan = await lockScan(tx, newScan);
    const cuts: Cut[] = [];
    const upload = await readBatches(async (batch) => {
      cuts.push(...(await storeBatch(tx, scan, batch)));
    });
    const wrongTarget = await warnOfOtherHosts(context, importRequest, upload);
    const plan = await planImport(tx, context, importRequest, scan, upload);
    const warnings = [...upload.warnings, ...warnOfCuts(cuts), ...wrongTarget, ...plan.warnings];

    const reservation = { scanId, accountId, targetId, preview, context: { branch, commit }, warnings };
    const facts = await ask(bus, internal.reserveImport, reservation);
    isReserved = true;
    const { settlement, tally } = await settleScan(tx, context, facts, plan.file);
    const summary = { format: upload.format, parsed: upload.parsed, ...tally, warnings };
    return { settlement, summary, confirmation: plan.confirmation };
  }

  const keyed = {
    operation: route,
    accountId,
    key,
    input: { ...input, file: file.sha256 },
    now: clock.now(),
  };
  const { settlement, ...outcome } = await db
    .$transaction((tx) => idempotently(tx, keyed, () => store(tx)), { timeout: STORE_TIMEOUT_MS })
    .catch(async (error: unknown) => {
      // The orchestrator's sweep drops what this cannot.
      if (isReserved && !isOutcomeUnknown(error)) {
        await ask(bus, internal.dropImport, { scanId }).catch((failure: unknown) =>
          log.warn({ err: failure }, 'Could not drop an unused import'),
        );
      }
      throw error;
    });

  const scan = await ask(bus, internal.revealImport, { accountId, settlement }).catch(() => {
    throw new UncertainError(
      'service_unavailable',
      `The file is imported, and its scan ${settlement.scanId} will show shortly.`,
    );
  });
  return { scan, ...outcome };
}

export const isImportCommitted = operation(
  internal.isImportCommitted,
  async ({ input }, { db }) => (await db.scan.count({ where: { id: input.scanId } })) > 0,
);
