import type { CoverageEvent } from '@sortie/contracts';
import { chunksOf } from '@sortie/domain';
import type { EngineEvent } from '@sortie/engine-kit';
import type { CoverageKind } from '../command/options.js';
import { nucleiClaims } from './nuclei.js';
import { type Claim, NoCoverage, type Run } from './run.js';
import { sarifClaims } from './sarif.js';
import { zapClaims } from './zap.js';

const CLAIMS_OF: Record<CoverageKind, (run: Run) => Promise<Claim[]>> = {
  nuclei: nucleiClaims,
  zap: zapClaims,
  sarif: sarifClaims,
};

// Together these keep an event well under the size of a batch.
const RULES_AN_EVENT = 2000;
const URLS_AN_EVENT = 250;
const MAX_URL_LENGTH = 8192;
const MAX_RULE_LENGTH = 200;

export async function coverageEvents(kind: CoverageKind, run: Run, isSound: boolean): Promise<EngineEvent[]> {
  // Naming a rule with no URLs keeps the server from forgetting locations that this run did not get to.
  const mentions = [...run.reported].flatMap(([tool, ids]) =>
    toEvents({ tool, ruleIds: [...ids], urls: [] }),
  );
  if (!isSound) return mentions;

  try {
    const claims = await CLAIMS_OF[kind](run);
    return [...mentions, ...claims.flatMap(toEvents).filter(({ urls }) => urls.length > 0)];
  } catch (error) {
    if (!(error instanceof NoCoverage)) throw error;
    const message = `This scan verifies no fix, because ${error.message}.`;
    return [...mentions, { type: 'warning', code: 'no_coverage', message }];
  }
}

function toEvents({ ruleIds, urls, ...test }: Claim): CoverageEvent[] {
  const rules = ruleIds.filter(({ length }) => length <= MAX_RULE_LENGTH).map((ruleId) => ({ ruleId }));
  const shortUrls = urls.filter(({ length }) => length <= MAX_URL_LENGTH);
  return chunksOf(rules, RULES_AN_EVENT).flatMap((someRules) =>
    (shortUrls.length === 0 ? [[]] : chunksOf(shortUrls, URLS_AN_EVENT)).map((someUrls) => ({
      type: 'coverage' as const,
      ...test,
      rules: someRules,
      urls: someUrls,
    })),
  );
}
