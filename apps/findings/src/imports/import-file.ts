import { type InputOf, internal, MEBIBYTE, type OutputOf, routes, type ScanWarning } from '@sortie/contracts';
import {
  ask,
  idempotently,
  invalid,
  isOutcomeUnknown,
  type OperationRequest,
  request,
  UncertainError,
} from '@sortie/service-kit';
import { type Context, operation } from '../context.js';
import { readUpload } from './read-upload.js';
import { storeImport } from './store-import.js';
import type { Upload } from './worker.js';

const route = routes.imports.create;
/** Larger files take turns in each process, which bounds its memory. Smaller ones wait only for their own account. */
const LARGE_FILE_BYTES = 8 * MEBIBYTE;
/** The largest file needs more than a transaction usually gets. The orchestrator's reservation outlasts this. */
const STORE_TIMEOUT_MS = 5 * 60_000;

export const importFile = operation(route, async (importRequest, context) => {
  const { input, caller } = importRequest;
  const { target } = await request(context.bus, routes.targets.get, {
    caller,
    input: { id: input.targetId },
  });

  const line = input.file.size > LARGE_FILE_BYTES ? 'large' : caller.accountId;
  return context.importTurns.take(line, async () => {
    const upload = await readUpload(context, input.file, {
      format: input.format,
      scanUrl: target.scanUrl,
      receivedAt: context.clock.now().toISOString(),
    });
    if (input.closeMissing && upload.parsed === 0) {
      throw invalid(
        'closeMissing',
        'The file has no results, as when a scanner fails. Import it without closeMissing',
      );
    }
    return commitImport(context, importRequest, {
      ...upload,
      warnings: warningsAbout(upload, input, target.domain),
    });
  });
});

/** All or nothing across two databases: reserve a hidden scan, commit its findings, and then reveal it. */
async function commitImport(
  context: Context,
  { input, caller: { accountId }, idempotencyKey: key }: OperationRequest<typeof route>,
  upload: Upload,
): Promise<OutputOf<typeof route>> {
  const { db, bus, clock, log } = context;
  const { targetId, preview, branch, commit, file } = input;
  const reserved = await ask(bus, internal.reserveImport, {
    accountId,
    targetId,
    preview,
    context: { branch, commit },
    warnings: upload.warnings,
  });
  // The orchestrator's sweep drops what this cannot.
  const dropReserved = () =>
    ask(bus, internal.dropImport, { scanId: reserved.id }).catch((error: unknown) =>
      log.warn({ err: error }, 'Could not drop an unused import'),
    );

  const keyed = {
    operation: route,
    accountId,
    key,
    input: { ...input, file: file.sha256 },
    now: clock.now(),
  };
  const { settlement, summary } = await db
    .$transaction((tx) => idempotently(tx, keyed, () => storeImport(tx, context, reserved, upload, input)), {
      timeout: STORE_TIMEOUT_MS,
    })
    .catch(async (error: unknown) => {
      if (!isOutcomeUnknown(error)) await dropReserved();
      throw error;
    });
  const isReplay = settlement.scanId !== reserved.id;
  if (isReplay) await dropReserved();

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
