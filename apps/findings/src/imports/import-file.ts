import {
  IMPORT_ENGINE,
  type InputOf,
  internal,
  MEBIBYTE,
  type OutputOf,
  routes,
  type ScanWarning,
} from '@sortie/contracts';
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
import { storeBatch } from '../ingest/store-findings.js';
import { lockScan, type NewScan } from '../locks.js';
import { type Reading, readUpload } from './read-upload.js';
import { settleImport } from './settle-import.js';
import type { Upload } from './worker.js';

const route = routes.imports.create;
/** Larger files take turns in each process, which bounds its memory. Smaller ones wait only for their own account. */
const LARGE_FILE_BYTES = 8 * MEBIBYTE;
/** The largest file needs more than a transaction usually gets. The orchestrator's reservation outlasts this. */
const STORE_TIMEOUT_MS = 5 * 60_000;

export const importFile = operation(route, async (importRequest, context) => {
  const { input, caller } = importRequest;
  const { targetId } = input;
  const target = await ask(context.bus, internal.admitImport, { accountId: caller.accountId, targetId });

  const line = input.file.size > LARGE_FILE_BYTES ? 'large' : caller.accountId;
  const scan = {
    id: newId(),
    accountId: caller.accountId,
    targetId,
    engine: IMPORT_ENGINE,
    preview: input.preview,
  };
  return context.importTurns.take(line, () =>
    readUpload(
      context,
      input.file,
      { scan, format: input.format, scanUrl: target.scanUrl, receivedAt: context.clock.now().toISOString() },
      (reading) => commitImport(context, importRequest, { scan, domain: target.domain, reading }),
    ),
  );
});

/** All or nothing across two databases: reserve a hidden scan, commit its findings, and then reveal it. */
async function commitImport(
  context: Context,
  { input, caller: { accountId }, idempotencyKey: key }: OperationRequest<typeof route>,
  { scan: newScan, domain, reading }: { scan: NewScan; domain: string; reading: Reading },
): Promise<OutputOf<typeof route>> {
  const { db, bus, clock, log } = context;
  const { targetId, preview, branch, commit, file } = input;
  const scanId = newScan.id;
  let isReserved = false;

  async function store(tx: Tx) {
    const scan = await lockScan(tx, newScan);
    const upload = await reading((batch) => storeBatch(tx, scan, batch));
    if (input.closeMissing && upload.parsed === 0) {
      throw invalid(
        'closeMissing',
        'The file has no results, as when a scanner fails. Import it without closeMissing',
      );
    }

    const warnings = warningsAbout(upload, input, domain);
    const reservation = { scanId, accountId, targetId, preview, context: { branch, commit }, warnings };
    const facts = await ask(bus, internal.reserveImport, reservation);
    isReserved = true;
    return settleImport(tx, context, { scan, facts, upload: { ...upload, warnings } }, input);
  }

  const keyed = {
    operation: route,
    accountId,
    key,
    input: { ...input, file: file.sha256 },
    now: clock.now(),
  };
  const { settlement, summary } = await db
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
  return { scan, summary };
}

function warningsAbout(
  { warnings, isElsewhere }: Upload,
  { preview }: InputOf<typeof route>,
  domain: string,
): ScanWarning[] {
  if (!isElsewhere || preview) return warnings;
  return [
    ...warnings,
    { code: 'other_hosts', message: `None of the results is on ${domain}. Is this the right target?` },
  ];
}

export const isImportCommitted = operation(
  internal.isImportCommitted,
  async ({ input }, { db }) => (await db.scan.count({ where: { id: input.scanId } })) > 0,
);
