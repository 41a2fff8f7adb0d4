// What Trivy's JSON and its SARIF share, so that both give the same findings.
import { anchorOfText } from '../../results/anchors.js';
import { artifactOf, fileIn, type PackagePlace } from '../../results/artifact.js';
import type { Draft } from '../../results/draft.js';
import { licenceFinding, licenceRule } from '../../results/package-finding.js';
import { parseSeverity } from '../../results/ratings.js';
import { SECRET_SEVERITY, secretFinding } from '../../results/secret-finding.js';

export const TRIVY = 'trivy';

/** What Trivy calls a group of results that come from no one file. */
const HEADING = /^(?:OS Packages|Loose File License\(s\)|Java|Node\.js|Python|Ruby|Conda)$/;

/** The file that a target names. An image's own configuration goes by the image's name. */
export function pathOf(target: string | undefined, image: string | undefined): string | undefined {
  return image !== undefined && (target === image || HEADING.test(target ?? '')) ? undefined : target;
}

/** Its message names the container or the command at fault, but not a Terraform resource. */
export const misconfigurationIn = (place: PackagePlace, message = '', resource = '') =>
  ({
    scope: 'code',
    ...fileIn(place),
    anchor: anchorOfText(`${resource} ${message}`),
    order: { message },
  }) satisfies Partial<Draft>;

/** `match` is the secret's line, with stars in its place. The lines round it may hold other secrets in clear. */
export const secretIn = (place: PackagePlace, match: string | undefined, severity = '') =>
  ({
    scope: 'code',
    ...fileIn(place),
    ...secretFinding(match?.includes('***') ? { context: match } : { secret: match }),
    severity: parseSeverity(severity) ?? SECRET_SEVERITY,
    evidence: match,
  }) satisfies Partial<Draft>;

/** A licence is a package's, or that of a file which belongs to none. */
export function licenceIn(place: PackagePlace, licence: string, name: string | undefined): Partial<Draft> {
  if (name !== undefined) return licenceFinding(licence, { ...place, name });
  const own = { ruleId: licenceRule(licence), title: `${licence} licence in a file` };
  return { ...own, scope: 'code', ...artifactOf(place), anchor: undefined, order: undefined };
}
