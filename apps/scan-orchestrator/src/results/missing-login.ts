import { LOGIN_MISSING, type ScanWarning, type Settlement } from '@sortie/contracts';
import { maskUrl } from '@sortie/domain';
import type { Tx } from '../context.js';
import type { Scan } from '../generated/client.js';

/**
 * A runner that has lost its login entry scans anonymously, and nothing else about that scan looks wrong.
 * The warning lasts until the login is back or somebody confirms such a scan, so that a rerun does not clear it.
 * A preview on another host may never have had a login, so it is compared only with other previews.
 */
export async function warnOfMissingLogin(
  tx: Tx,
  scan: Scan,
  { anonymousConfirmedAt }: Settlement,
): Promise<ScanWarning | undefined> {
  const { targetId, engine, scanUrl, preview } = scan;
  if (
    scan.login !== null ||
    scan.outcome !== 'completed' ||
    scan.parentScanId ||
    scan.executionMode === 'import'
  )
    return undefined;

  const signedIn = await tx.scan.findFirst({
    where: {
      targetId,
      engine,
      login: { not: null },
      createdAt: { gt: anonymousConfirmedAt, lte: scan.createdAt },
      OR: [{ scanUrl }, { preview }],
    },
    orderBy: { createdAt: 'desc' },
    select: { login: true },
  });
  if (!signedIn?.login) return undefined;
  return {
    code: LOGIN_MISSING,
    message: `Earlier scans signed in as "${signedIn.login}", and this scan's runner has no login for ${maskUrl(scanUrl)}.`,
  };
}
