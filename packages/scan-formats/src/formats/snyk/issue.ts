import { win32 } from 'node:path';
import { invalidAt } from '../../file-error.js';
import { fileIn, type PackagePlace } from '../../results/artifact.js';
import { bestCvss, type Cvss } from '../../results/cvss.js';
import type { Draft } from '../../results/draft.js';
import { labelled } from '../../results/prose.js';
import { type Fields, listOf, objectOf, textOf, textsOf } from '../../syntax/json-values.js';
import { issueFinding, SNYK } from './findings.js';

/** Snyk's SARIF names the manifest in its lock file's place, so its JSON must too. */
const MANIFEST_BY_LOCK_FILE = new Map([
  ['Gemfile.lock', 'Gemfile'],
  ['package-lock.json', 'package.json'],
  ['yarn.lock', 'package.json'],
  ['Gopkg.lock', 'Gopkg.toml'],
  ['go.sum', 'go.mod'],
  ['composer.lock', 'composer.json'],
  ['Podfile.lock', 'Podfile'],
  ['poetry.lock', 'pyproject.toml'],
]);

export function toDraft(issue: Fields, place: PackagePlace, position: string): Draft {
  const [id, packageName] = [textOf(issue.id), textOf(issue.packageName)];
  const name = textOf(issue.name) ?? packageName;
  if (id === undefined || name === undefined)
    throw invalidAt(position, 'a vulnerability has no id or no package');

  const identifiers = objectOf(issue.identifiers);
  // The first step is the project itself.
  const [, upgrade] = listOf(issue.upgradePath).map(textOf);
  const path = place.image === undefined ? manifestOf(place.path) : place.path;
  const found = {
    ...place,
    path,
    id,
    aliases: [identifiers.CVE, identifiers.GHSA].flatMap(textsOf),
    summary: textOf(issue.title),
    name,
    version: textOf(issue.version),
    fixedVersions: textsOf(issue.nearestFixedInVersion ?? issue.fixedIn),
    ecosystem: textOf(issue.packageManager),
    advice:
      upgrade && !upgrade.startsWith(`${name}@`) ? `Upgrading to ${upgrade} brings in the fix.` : undefined,
  };

  return {
    position,
    tool: SNYK,
    ...issueFinding(found, packageName),
    ...(path !== place.path && { locations: textsOf(fileIn(place).url) }),
    severity: textOf(issue.severityWithCritical) ?? textOf(issue.severity),
    ...bestCvss([
      ...sourcesOf(issue),
      { cvssVector: textOf(issue.CVSSv3), cvssScore: textOf(issue.cvssScore) },
    ]),
    cwes: textsOf(identifiers.CWE),
    description: textOf(issue.description),
    evidence: labelled('Introduced through', textsOf(issue.from).join(' > ')),
  };
}

/** Where Snyk's own score is in CVSS 4, `CVSSv3` is not that score's vector. */
const sourcesOf = ({ cvssSources }: Fields): Cvss[] =>
  listOf(cvssSources)
    .map(objectOf)
    .filter(({ type }) => type === 'primary')
    .map(({ vector, baseScore }) => ({ cvssVector: textOf(vector), cvssScore: textOf(baseScore) }));

function manifestOf(path: string | undefined): string | undefined {
  const name = win32.basename(path ?? '');
  const manifest = MANIFEST_BY_LOCK_FILE.get(name);
  return path && manifest ? path.slice(0, -name.length) + manifest : path;
}
