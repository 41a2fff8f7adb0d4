import { present } from './lists.js';
import { someOf } from './text.js';
import { compareVersions } from './versions.js';

interface PackageFields {
  component: { name: string; fixedVersion: string | null; ecosystem: string | null } | null;
  affectedVersions: readonly string[];
}

/** Such as "CVE-2030-1111 in alpha (Prototype pollution)". */
export const packageTitle = (id: string, name: string, summary: string | undefined): string =>
  `${id} in ${name}${summary ? ` (${summary})` : ''}`;

/** Such as "lodash 4.17.4, 4.17.15 (npm)". Null for a finding with no package. */
export const describePackage = ({ component, affectedVersions }: PackageFields): string | null =>
  component &&
  present(
    component.name,
    someOf(affectedVersions.toSorted(compareVersions)),
    component.ecosystem && `(${component.ecosystem})`,
  ).join(' ');

/** What follows "Fixed in". That a tool names no fix does not show that there is none. */
export const describeFix = ({ component }: Pick<PackageFields, 'component'>): string | null =>
  component && (component.fixedVersion ?? 'No version reported');

/** How many more places a finding is in. A package's image or lock file heads its locations, but is no place besides them. */
export function countFurtherPlaces(
  affectedUrl: string,
  { locations = [], component }: { locations?: readonly string[]; component?: object | null },
): number {
  const isInArtifact = component && !/^https?:\/\//i.test(affectedUrl);
  const places = isInArtifact ? locations.filter((location) => location !== affectedUrl) : locations;
  return Math.max(0, places.length - 1);
}
