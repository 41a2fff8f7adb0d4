import type { Context } from '../context.js';

/** Those of a revoked key are refused at once, and go with the rest when they expire. */
export async function pruneSessions({ db, clock }: Context): Promise<void> {
  const where = { expiresAt: { lte: clock.now() } };
  await db.session.deleteMany({ where });
  await db.signInLink.deleteMany({ where });
}
