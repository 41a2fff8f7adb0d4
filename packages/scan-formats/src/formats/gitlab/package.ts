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
  const { primary, vulnerabilityIds } = identifiers;
  const location = objectOf(vulnerability.location);
  const dependency = objectOf(location.dependency);
  const name = textOf(objectOf(dependency.package).name);
  // The value of Gemnasium's own id is a bare UUID.
  const ownId = primary?.type === 'gemnasium' ? (primary.name ?? primary.value) : primary?.value;
  const id = vulnerabilityIds[0] ?? ownId ?? textOf(vulnerability.name);
  if (name === undefined || id === undefined) return undefined;

  const [image, solution = ''] = [imageOf(location), textOf(vulnerability.solution)];
  const fixedVersions =
    solution.length > MAX_UPGRADE_LENGTH ? undefined : UPGRADE.exec(solution)?.[1]?.split(', ');
  return packageFinding({
    id,
    aliases: [...vulnerabilityIds, ownId ?? id],
    // Container scanning has only the id here, with or without the package.
    summary: textOf(vulnerability.name)?.includes(id) ? undefined : textOf(vulnerability.name),
    name,
    version: textOf(dependency.version),
    fixedVersions,
    advice: fixedVersions || NO_SOLUTION.test(solution) ? undefined : solution,
    image,
    path: image === undefined ? textOf(location.file) : undefined,
  });
}
