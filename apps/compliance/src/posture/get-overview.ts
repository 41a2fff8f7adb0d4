import { routes } from '@sortie/contracts';
import { operation } from '../context.js';
import { FRAMEWORKS } from '../frameworks/catalogue.js';
import { addSetAside } from '../scoring/findings.js';
import { overviewOf } from '../scoring/overview.js';
import { overviewTargets } from './overview-targets.js';
import { findPostures } from './read-posture.js';
import { renewStalePostures } from './store-posture.js';

export const getOverview = operation(
  routes.compliance.getOverview,
  async ({ caller: { accountId } }, context) => {
    const inUse = { target: { accountId, archived: false } };
    const isCurrent = await context.projector.freshenAccount(accountId);
    await renewStalePostures(context, inUse);

    const postures = await findPostures(context.db, inUse);
    const times = postures.map(({ computedAt }) => computedAt.toISOString());
    return {
      ...overviewOf(
        FRAMEWORKS,
        postures.map(({ frameworks }) => frameworks),
      ),
      setAside: addSetAside(postures.map(({ setAside }) => setAside)),
      lastComputedAt: times.sort().at(-1) ?? null,
      isCurrent,
      targets: await overviewTargets(context.db, accountId, postures),
    };
  },
);
