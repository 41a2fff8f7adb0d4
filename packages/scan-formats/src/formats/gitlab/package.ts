import { identifiedBy, isCve, toVulnerabilityIds } from '@sortie/domain';
import type { Draft } from '../../results/draft.js';
import { packageFinding } from '../../results/package-finding.js';
import { type Fields, objectOf, textOf } from '../../syntax/json-values.js';
import type { Identifiers } from './identifiers.js';

/** How a dependency report names an image in place of a lock file. */
const IMAGE_AS_FILE = /^container-image:(.+)/;
/** `Upgrade to versions 1.2.3, 2.0.1 or above.` and `Upgrade apt from 1.4.8 to 1.4.9`. */
const UPGRADE =
  /^Upgrade (?:\S+ (?:from \S+ )?)?to (?:versions? )?(v?\d\S*?(?:, v?\d\S*?){0,20})(?: or above)?\.?$/;
const NO_SOLUTION = /^No solution provided\.?$/i;
const MAX_UPGRADE_LENGTH = 500;

export const imageOf = ({ image, file }: Fields): string | undefined =>
  textOf(image) ?? IMAGE_AS_FILE.exec(textOf(file) ?? '')?.[1];

/** For dependency and container scanning, which give the fixed version only in a sentence. */
export function packageParts(vulnerability: Fields, identifiers: Identifiers): Partial<Draft> | undefined {
  const { otherIds, vulnerabilityIds } = identifiers;
  const location = objectOf(vulnerability.location);
  const dependency = objectOf(location.dependency);
  const name = textOf(objectOf(dependency.package).name);
  const title = textOf(vulnerability.name);
  const ids = toVulnerabilityIds([...vulnerabilityIds, ...otherIds]);
  const { id, aliases } = ids.length > 0 ? identifiedBy(ids) : { id: title, aliases: [] };
  if (name === undefined || id === undefined) return undefined;

  const [image, solution = ''] = [imageOf(location), textOf(vulnerability.solution)];
  const fixedVersions =
    solution.length > MAX_UPGRADE_LENGTH ? undefined : UPGRADE.exec(solution)?.[1]?.split(', ');
  const finding = packageFinding({
    id,
    aliases,
    // Container scanning has only the id here, with or without the package.
    summary: [id, ...aliases].some((each) => title?.includes(each)) ? undefined : title,
    name,
    version: textOf(dependency.version),
    fixedVersions,
    advice: fixedVersions || NO_SOLUTION.test(solution) ? undefined : solution,
    image,
    path: image === undefined ? textOf(location.file) : undefined,
  });
  // An advisory that has nothing but several CVEs goes by them all, since another may share some.
  return isCve(id) ? { ...finding, ruleId: [id, ...aliases].join('+') } : finding;
}
