// What Snyk's JSON and its SARIF share, so that both give the same findings.
import { licenceFinding, packageFinding, type VulnerablePackage } from '../../results/package-finding.js';

export const SNYK = 'snyk';

const IMAGE_PROJECT = 'docker-image|';

export const imageOfProject = (project: string | undefined): string | undefined =>
  project?.startsWith(IMAGE_PROJECT) ? project.slice(IMAGE_PROJECT.length) : undefined;

/** `packageName` is the source package, which a system package's name begins with, as in `openssl/libssl3`. */
export function issueFinding(issue: VulnerablePackage, packageName = '') {
  const hasSource = !packageName.includes('/') && issue.name.startsWith(`${packageName}/`);
  const found = { ...issue, name: hasSource ? issue.name.slice(packageName.length + 1) : issue.name };
  if (!issue.id.startsWith('snyk:lic:')) return packageFinding(found);
  return licenceFinding(issue.id.slice(issue.id.lastIndexOf(':') + 1), found);
}
