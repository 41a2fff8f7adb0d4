import { identifiedBy } from '@sortie/domain';
import type { Draft } from '../../../results/draft.js';
import { fixesIn, packageFinding, splitVersion } from '../../../results/package-finding.js';
import { linesOf } from '../../../results/prose.js';
import { fixesAbove, OSV_SCANNER, severityOfMalware } from '../../osv/findings.js';
import { type Dialect, type GivenResult, MAX_SEARCHED_LENGTH } from './dialect.js';

const MESSAGE = /^Package '([^']+)' is vulnerable to /;

export const osvScanner = (): Dialect => ({ tool: OSV_SCANNER, read });

function read({ rule, ruleId, message, path }: GivenResult): Partial<Draft> | undefined {
  const subject = MESSAGE.exec(message)?.[1];
  if (subject === undefined) return undefined;
  const { name, version } = splitVersion(subject);
  const ids = [ruleId, ...rule.otherIds];
  // The rows of a table near its end: id, package and fixed versions.
  const fixes = linesOf(rule.help?.slice(-MAX_SEARCHED_LENGTH).split('### Fixed Versions')[1])
    .map((row) => row.split('|').map((cell) => cell.trim()))
    .flatMap(([, , packageName, versions]) => (packageName === name ? fixesIn(versions) : []));

  return {
    ...packageFinding({
      ...identifiedBy(ids),
      summary: rule.summary?.replace(`${ruleId}: `, ''),
      name,
      version,
      fixedVersions: fixesAbove(version, fixes),
      path,
    }),
    severity: rule.severity ?? severityOfMalware(ids),
    cvssScore: Number(rule.githubScore) > 0 ? rule.githubScore : undefined,
    description: rule.description,
  };
}
