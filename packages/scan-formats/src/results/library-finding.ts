import { vulnerabilityIdsIn } from '@sortie/domain';
import { type Draft, identityOf } from './draft.js';
import { linesOf } from './prose.js';

export interface Library {
  name: string;
  version: string;
}

/** An id or a link, up to any summary, which may name flaws that it is not about. */
const ADVISORY = /^(?:- )?(?:CVE-|GHSA-|https?:\/\/).*?(?=: |$)/i;

/** A web scanner's alert on a script, as the finding of one library in it. `advisories` has a line for each flaw. */
export function libraryFinding(alert: Draft, library: Library | undefined, advisories = ''): Draft {
  const vulnerabilityIds = linesOf(advisories).flatMap((line) =>
    vulnerabilityIdsIn(ADVISORY.exec(line)?.[0]),
  );
  if (!library) return { ...alert, vulnerabilityIds };
  return {
    ...alert,
    // With no rule, the title is part of the identity.
    title: alert.ruleId && alert.title ? `${alert.title} (${library.name})` : alert.title,
    anchor: library.name.toLowerCase(),
    vulnerabilityIds,
    component: library,
    formerly: identityOf(alert),
  };
}
