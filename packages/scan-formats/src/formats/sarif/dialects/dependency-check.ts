import type { Draft } from '../../../results/draft.js';
import { packageFinding, packageOfPurl } from '../../../results/package-finding.js';
import type { Dialect, GivenResult } from './dialect.js';

/** It names a package only as the purl of a result's file, and some files have none. */
export const dependencyCheck = (): Dialect => ({ tool: 'dependency-check', read });

function read({ rule, ruleId, path, purl }: GivenResult): Partial<Draft> | undefined {
  const found = packageOfPurl(purl);
  // A package in a lock file follows the file's name, as in `package-lock.json?menu`.
  const file = path?.replace(/\?.*/s, '');
  return found && { ...packageFinding({ ...found, id: ruleId, path: file }), description: rule.description };
}
