import { vulnerabilityIdsIn } from '@sortie/domain';
import { categoryOf, type PackagePlace } from '../../../results/artifact.js';
import type { Draft } from '../../../results/draft.js';
import { isSystemEcosystem } from '../../../results/ecosystems.js';
import { fixesIn, splitVersion } from '../../../results/package-finding.js';
import { linesOf } from '../../../results/prose.js';
import { type Fields, listOf, objectOf, textOf } from '../../../syntax/json-values.js';
import { imageOfProject, issueFinding, SNYK } from '../../snyk/findings.js';
import { textOfMessage } from '../rules.js';
import { type Dialect, type GivenResult, MAX_SEARCHED_LENGTH, valueAfter } from './dialect.js';

/** `Snyk/Open Source/PROJECT/0/TIME`, where the number is the project's place in the file. */
const RUN_ID = /^Snyk\/(?:Open Source|Container)\/(.{1,500}?)(?:\/\d+)?\/[^/]*$/;
/** `(CVE-2030-1,CVE-2030-2) name@1.2`. */
const SUBJECT = /^(?:\(([^)]*)\) )?(@?[^\s@]+@\S*)$/;
const HEADLINE = /^(\w+) severity - (.{1,500}?)(?: vulnerability)? in (\S+)$/;
const UPGRADE = /^Upgrade (?:`\S+` )?`?(\S+?)`? to (?:versions? )?(\d.{0,200}?)(?: or higher)?\.?$/m;
/** With no Dockerfile, a result's path is the image, with an underscore for each colon. */
const TAG = /(?:@sha256_[\da-f]+|_(?:latest|v?\d[\w.-]{0,127}|[\da-f]{7,40}))(?:\/[^/]*)?$/;

export function snykOpenSource(run: Fields): Dialect {
  return { ...commonTo(run), read: (given) => read(given, { path: given.path }) };
}

export function snykContainer(run: Fields): Dialect {
  const common = commonTo(run);
  const named = imageOfProject(common.project);
  return {
    ...common,
    project: categoryOf({ image: named }) ?? common.project,
    // With no category, it would close the findings of Snyk Open Source.
    category: 'container',
    read(given) {
      const { path } = given;
      const isFile = path === undefined || /^\/|(?:docker|container)file/i.test(path);
      const image = named ?? (isFile ? undefined : path.replace(TAG, ''));
      const parts = read(given, image === undefined ? { path } : { image });
      return parts && { ...parts, category: categoryOf({ image }) };
    },
  };
}

function commonTo({ automationDetails, tool }: Fields): Omit<Dialect, 'read'> {
  const { artifactsScanned } = objectOf(objectOf(objectOf(tool).driver).properties);
  return {
    tool: SNYK,
    project: RUN_ID.exec(textOf(objectOf(automationDetails).id) ?? '')?.[1],
    hasSucceeded: Number(textOf(artifactsScanned)) > 0,
  };
}

function read({ result, rule, ruleId }: GivenResult, place: PackagePlace): Partial<Draft> | undefined {
  const [, cves, subject] = SUBJECT.exec(rule.description ?? '') ?? [];
  if (subject === undefined) return undefined;
  const [, severity, summary, packageName] = HEADLINE.exec(rule.summary ?? '') ?? [];
  const found = splitVersion(subject);
  const [, upgraded, fixes] = UPGRADE.exec(rule.help ?? '') ?? [];

  const issue = {
    ...found,
    ...place,
    id: ruleId,
    aliases: vulnerabilityIdsIn(cves),
    summary,
    fixedVersions: upgraded === (packageName ?? found.name) ? fixesIn(fixes) : [],
    // An image's package manager is only among the tags.
    ecosystem: valueAfter('* Package Manager:', rule.help) ?? rule.tags.find(isSystemEcosystem),
    advice: textOfMessage(objectOf(listOf(result.fixes)[0]).description),
  };
  return {
    remediation: undefined,
    ...issueFinding(issue, packageName),
    affectedVersions: versionsIn(rule.help, found.name),
    severity,
    description: rule.help,
  };
}

/** An issue has one result, however many versions have it. Its help lists the path to each, as in `shop@1 › menu@2`. */
function versionsIn(help: string | undefined, name: string): string[] | undefined {
  const versions = linesOf(help?.slice(0, MAX_SEARCHED_LENGTH))
    // The last may have been cut, and is never a path.
    .slice(0, -1)
    .filter((line) => line.startsWith('* _Introduced through_:'))
    .map((line) => splitVersion(line.slice(line.lastIndexOf(' ') + 1)))
    .flatMap((each) => (each.name === name ? (each.version ?? []) : []));
  return versions.length > 0 ? [...new Set(versions)] : undefined;
}
