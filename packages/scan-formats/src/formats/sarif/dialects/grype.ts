import { categoryOf } from '../../../results/artifact.js';
import type { Draft } from '../../../results/draft.js';
import { fixesIn, packageFinding } from '../../../results/package-finding.js';
import { type Fields, listOf, objectOf, textOf } from '../../../syntax/json-values.js';
import { GRYPE, toInnerPath } from '../../grype/findings.js';
import { type Dialect, type GivenResult, MAX_SEARCHED_LENGTH, valueAfter } from './dialect.js';

const MESSAGE =
  /^An? (?<severity>\w+) vulnerability in (?<type>\S*) package: (?<name>.+?), version (?<version>\S*) was found(?: in image (?<image>\S+) at: (?<path>.*))?/;
const OLDER_MESSAGE = /^The path (?<path>.*?) reports (?<name>\S+) at version (?<version>\S*)/;
/** What Grype writes for each severity when it has no score. */
const STAND_IN_SCORES = ['9.0', '7.0', '4.0', '1.0', '0.0'];

export const grype = (): Dialect => ({ tool: GRYPE, read });

function read({ result, rule, ruleId, message, path }: GivenResult): Partial<Draft> | undefined {
  const text = message.slice(0, MAX_SEARCHED_LENGTH);
  const said: Partial<Record<string, string>> =
    (MESSAGE.exec(text) ?? OLDER_MESSAGE.exec(text))?.groups ?? {};
  const { name } = said;
  if (name === undefined) return undefined;

  const version = textOf(said.version);
  const image = said.image ?? imageOf(result);
  // A rule describes the first of its results, which may be of another version.
  const isDescribed = (valueAfter('Version:', rule.help) ?? version) === version;
  return {
    ...packageFinding({
      id: ruleId.endsWith(`-${name}`) ? ruleId.slice(0, -name.length - 1) : ruleId,
      name,
      version,
      fixedVersions: isDescribed ? fixesIn(valueAfter('Fix Version:', rule.help)) : [],
      ecosystem: textOf(said.type) ?? valueAfter('Type:', rule.help),
      purl: isDescribed ? rule.purl : undefined,
      image,
      path: toInnerPath(image === undefined ? path : textOf(said.path)),
    }),
    category: categoryOf({ image }),
    severity: said.severity ?? valueAfter('Severity:', rule.help),
    cvssScore: STAND_IN_SCORES.includes(rule.githubScore ?? '') ? undefined : rule.githubScore,
    description: rule.description,
  };
}

/** Older versions name it only here, as `image@layer:/path`. */
function imageOf({ locations }: Fields): string | undefined {
  const [logical] = listOf(objectOf(listOf(locations)[0]).logicalLocations);
  return /^(\S+?)@sha256:[\da-f]+:\//.exec(textOf(objectOf(logical).fullyQualifiedName) ?? '')?.[1];
}
