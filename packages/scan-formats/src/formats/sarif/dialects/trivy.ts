import { decodeXML } from 'entities';
import { categoryOf, imageName, namedImage } from '../../../results/artifact.js';
import type { Draft } from '../../../results/draft.js';
import { ecosystemNamed, isLibraryEcosystem } from '../../../results/ecosystems.js';
import { fixesIn, packageFinding } from '../../../results/package-finding.js';
import { type Fields, objectOf, textOf, textsOf } from '../../../syntax/json-values.js';
import { licenceIn, misconfigurationIn, pathOf, secretIn, TRIVY } from '../../trivy/findings.js';
import { type Dialect, type GivenResult, valueAfter } from './dialect.js';

const REGISTRY = /^(?:localhost|[^/.:]*[.:][^/]*)\/(?:library\/)?/;

export function trivy({ properties }: Fields): Dialect {
  const scanned = objectOf(properties);
  const reference = textOf(scanned.imageName);
  const image = namedImage(reference, textsOf(scanned.repoTags));
  return {
    tool: TRIVY,
    category: categoryOf({ image }),
    hasSucceeded: image !== undefined,
    read(given) {
      const parts = partsOf(isSystemPackage(given, reference) ? { ...given, path: undefined } : given, image);
      // The rule's score is not always that of the vendor whose severity Trivy shows, and its help is another result's.
      return parts && { severity: valueAfter('Severity:', given.message), remediation: undefined, ...parts };
    },
  };
}

function partsOf(given: GivenResult, image: string | undefined): Partial<Draft> | undefined {
  const { rule, ruleId, message, path } = given;
  const field = (label: string) => valueAfter(label, message);
  // Some versions escape these as HTML.
  const [summary, description] = [rule.summary, rule.description].map((text) => text && decodeXML(text));

  const name = field('Package:');
  if (name !== undefined) {
    const file = pathOf(path, image);
    // Libraries that have no file are under their language's name.
    const language = file === undefined && path ? ecosystemNamed(path) : undefined;
    const ecosystem = isLibraryEcosystem(language) ? language : undefined;
    const found = { name, version: field('Installed Version:'), image, path: file, ecosystem };
    const fixedVersions = fixesIn(field('Fixed Version:'));
    return { ...packageFinding({ ...found, id: ruleId, summary, fixedVersions }), description };
  }

  const artifact = field('Artifact:');
  if (artifact === undefined) return undefined;
  const place = { image, path: pathOf(artifact, image) && path };
  const title = summary ?? ruleId;
  if (field('Secret ')) return { ...secretIn(place, field('Match:'), field('Severity:')), title };
  const licence = field('License ');
  if (licence === undefined) return { ...misconfigurationIn(place, field('Message:')), title, description };
  const licensed = { image, path: field('Path:') ?? place.path };
  return licenceIn(licensed, licence, field('PkgName:'));
}

/** A system package's path is the image's repository. A program in the image may well have that name too. */
function isSystemPackage({ path, rule }: GivenResult, image: string | undefined): boolean {
  if (image === undefined || path === undefined) return false;
  const repository = imageName(image).replace(REGISTRY, '');
  return imageName(path) === repository && rule.name !== 'LanguageSpecificPackageVulnerability';
}
