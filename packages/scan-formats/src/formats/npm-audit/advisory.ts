import { groupBy, vulnerabilityIdsIn } from '@sortie/domain';
import { invalidAt } from '../../file-error.js';
import type { PackagePlace } from '../../results/artifact.js';
import { bestCvss } from '../../results/cvss.js';
import { cwesNamedIn } from '../../results/cwe.js';
import type { Draft } from '../../results/draft.js';
import { fixesIn, packageFinding, type VulnerablePackage } from '../../results/package-finding.js';
import { labelled, paragraphs } from '../../results/prose.js';
import { type Fields, isObject, listOf, objectOf, textOf, textsOf } from '../../syntax/json-values.js';

export const NPM_AUDIT = 'npm-audit';

/** Of one advisory, which has one for each release branch. */
const MAX_RANGES = 50;
const MAX_VERSION_LENGTH = 200;

/** Makes a result's draft, once it has been counted. */
type Result = (place: PackagePlace, position: string) => Draft;

/** From npm 7 on. The names among a package's advisories are those of its vulnerable dependencies, which have their own. */
export function resultsOfPackage(entry: Fields, key: string): Result[] {
  const advisories = listOf(entry.via).filter(isObject);
  // One advisory is listed for each range of versions that is installed, and a range ends at its fix.
  const ranges = groupBy(advisories, ({ url, source }) => url ?? source);
  const fixesOf = ({ url, source }: Fields): string[] =>
    (ranges.get(url ?? source) ?? [])
      .slice(0, MAX_RANGES)
      .flatMap(
        ({ range }) => /<(\d[\w.+-]*)$/.exec(textOf(range)?.slice(-MAX_VERSION_LENGTH) ?? '')?.[1] ?? [],
      );

  return advisories.map((advisory) => (place, position) => ({
    ...toDraft(advisory, position, {
      ...place,
      name: textOf(advisory.name) ?? key,
      fixedVersions: fixesOf(advisory),
      advice: adviceOn(entry.fixAvailable),
    }),
    severity: textOf(advisory.severity) ?? textOf(entry.severity),
    evidence: paragraphs(
      labelled('Affected versions', textOf(advisory.range)),
      labelled('Installed at', textsOf(entry.nodes).join('\n')),
    ),
  }));
}

/** From npm 6, and from pnpm. */
export function resultsOfAdvisory(advisory: Fields, key: string): Result[] {
  const findings = listOf(advisory.findings).map(objectOf);
  return (findings.length > 0 ? findings : [{}]).map(({ version, paths }: Fields) => (place, position) => ({
    ...toDraft(advisory, position, {
      ...place,
      name: textOf(advisory.module_name) ?? key,
      version: textOf(version),
      fixedVersions: fixesIn(textOf(advisory.patched_versions)),
    }),
    description: textOf(advisory.overview),
    evidence: labelled('Introduced through', textsOf(paths).join('\n')),
  }));
}

function toDraft(advisory: Fields, position: string, found: Omit<VulnerablePackage, 'id'>): Draft {
  const number = textOf(advisory.source ?? advisory.id);
  // The number changes whenever the advisory is edited, so it is the last resort.
  const [id = number && `NPM-${number}`, ...aliases] = [
    ...vulnerabilityIdsIn(textOf(advisory.url)),
    ...textsOf(advisory.github_advisory_id),
  ];
  if (id === undefined) throw invalidAt(position, 'an advisory has no id');
  const { score, vectorString } = objectOf(advisory.cvss);
  return {
    position,
    tool: NPM_AUDIT,
    ...packageFinding({
      ...found,
      id,
      aliases: [...aliases, ...textsOf(advisory.cves)],
      summary: textOf(advisory.title),
      ecosystem: 'npm',
    }),
    severity: textOf(advisory.severity),
    ...bestCvss([{ cvssVector: textOf(vectorString), cvssScore: textOf(score) }]),
    cwes: textsOf(advisory.cwe).flatMap(cwesNamedIn),
    references: textsOf(advisory.url),
  };
}

/** The fix may be to change the package that depends on this one. */
function adviceOn(fixAvailable: unknown): string | undefined {
  if (fixAvailable === true) return 'Run `npm audit fix`.';
  const { name, version, isSemVerMajor } = objectOf(fixAvailable);
  const target = textsOf([name, version]).join('@');
  if (target === '') return undefined;
  return `npm would fix it by installing ${target}${isSemVerMajor === true ? ', which is a breaking change' : ''}.`;
}
