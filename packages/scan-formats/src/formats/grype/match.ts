import { invalidAt } from '../../file-error.js';
import { categoryOf, type Scanned } from '../../results/artifact.js';
import { bestCvss, type Cvss } from '../../results/cvss.js';
import type { Draft } from '../../results/draft.js';
import { packageFinding } from '../../results/package-finding.js';
import { type Fields, listOf, objectOf, textOf, textsOf } from '../../syntax/json-values.js';
import { GRYPE, toInnerPath } from './findings.js';

export function toDraft(match: Fields, scanned: Scanned, position: string): Draft {
  const [vulnerability, artifact] = [objectOf(match.vulnerability), objectOf(match.artifact)];
  const [id, name] = [textOf(vulnerability.id), textOf(artifact.name)];
  if (id === undefined || name === undefined) {
    throw invalidAt(position, 'a match has no vulnerability.id or no artifact.name');
  }
  // A distribution's record leaves its description and score to these, and a GHSA its CVE.
  const records = [vulnerability, ...listOf(match.relatedVulnerabilities).map(objectOf)];
  const fix = objectOf(vulnerability.fix);
  // Further locations are only further signs of the same copy, such as its licence.
  const location = objectOf(listOf(artifact.locations)[0]);

  return {
    position,
    tool: GRYPE,
    category: categoryOf(scanned),
    ...packageFinding({
      ...scanned,
      path: toInnerPath(textOf(location.accessPath) ?? textOf(location.path)),
      id,
      aliases: records.flatMap((record) => textsOf(record.id)),
      name,
      version: textOf(artifact.version),
      fixedVersions: textsOf(fix.versions ?? vulnerability.fixedInVersion),
      ecosystem: textOf(artifact.type),
      purl: textOf(artifact.purl),
      advice: fix.state === 'wont-fix' ? "The vendor's status: will not fix" : undefined,
    }),
    severity: textOf(vulnerability.severity),
    ...bestCvss(records.flatMap(ratingsOf)),
    cwes: records
      .flatMap(({ cwes }) => listOf(cwes).flatMap((each) => textsOf(objectOf(each).cwe)))
      .filter((cwe) => !cwe.startsWith('NVD-')),
    description: textsOf(records.map(({ description }) => description))[0],
    references: [
      ...new Set([vulnerability.dataSource, vulnerability.urls, vulnerability.links].flatMap(textsOf)),
    ],
  };
}

/** The oldest reports have one field for each version of CVSS. */
const ratingsOf = ({ cvss, cvssV3, cvssV2 }: Fields): Cvss[] =>
  [cvss, cvssV3, cvssV2]
    .flatMap(listOf)
    .map(objectOf)
    .map(({ vector, metrics, baseScore }) => ({
      cvssVector: textOf(vector),
      cvssScore: textOf(objectOf(metrics).baseScore ?? baseScore),
    }));
