import { routes } from '@sortie/contracts';
import { kysely, operation } from '../context.js';
import { daysUpTo, toPeriod } from '../dates.js';
import { freshenOrRefuse } from '../posture/read-posture.js';
import { remediationFigures } from './figures.js';

export const getRemediation = operation(
  routes.compliance.getRemediation,
  async ({ input: { targetId, days }, caller }, context) => {
    const { db, clock } = context;
    const { domain } = await freshenOrRefuse(context, caller.accountId, targetId);
    const findings = await kysely(db)
      .selectFrom('findings')
      .select(['severity', 'firstSeenAt', 'transitions'])
      .where('targetId', '=', targetId)
      .execute();
    const period = daysUpTo(clock.now(), days);
    return { targetId, domain, period: toPeriod(period), ...remediationFigures(findings, period) };
  },
);
