import { compareVersions, packageTitle, toVulnerabilityIds, withMainIdFirst } from '@sortie/domain';
import { PackageURL } from 'packageurl-js';
import { artifactOf, ecosystemInstalledAt, type PackagePlace } from './artifact.js';
import type { Draft } from './draft.js';
import { ecosystemNamed, ecosystemOfManifest, isLibraryEcosystem, isSystemEcosystem } from './ecosystems.js';
import { paragraphs } from './prose.js';

/** One version of a package, and where it was found. */
export interface FoundPackage extends PackagePlace {
  name: string;
  version?: string;
  /** In the tool's own words. The purl's type outranks it. */
  ecosystem?: string;
  purl?: string;
}

/** One vulnerability of one version of a package, as any tool reports it. */
export interface VulnerablePackage extends FoundPackage {
  /** The tool's own id for the vulnerability. */
  id: string;
  aliases?: string[];
  /** What the vulnerability is, in a line. */
  summary?: string;
  /** A tool may give one for each of the package's release branches. */
  fixedVersions?: string[];
  /** The tool's own advice, which follows the upgrade. */
  advice?: string;
}

/**
 * The parts of a draft that make it a package's finding: its vulnerability, package and artifact, whatever the version.
 * Every reader goes through this, so that a tool's formats give the same finding.
 */
export function packageFinding(found: VulnerablePackage) {
  const { name, version, summary } = found;
  // For a flaw that has no id, some tools give a few words.
  const ids = toVulnerabilityIds([found.id, ...(found.aliases ?? [])]).filter((id) => !id.includes(' '));
  const vulnerabilityIds = withMainIdFirst(ids);
  const [ruleId = found.id] = vulnerabilityIds;
  const fixes = [...new Set(found.fixedVersions)].sort(compareVersions);
  const fixedVersion = nextFixAfter(version, fixes);
  const otherFixes = fixes.filter((each) => each !== fixedVersion).join(', ');

  return {
    ruleId,
    title: packageTitle(
      ruleId,
      name,
      summary === ruleId || ids.includes(summary ?? '') ? undefined : summary,
    ),
    ...packageParts(found, fixedVersion),
    vulnerabilityIds,
    remediation: paragraphs(
      fixedVersion && `Upgrade ${name} to ${fixedVersion}.`,
      otherFixes && `Other release branches are fixed in ${otherFixes}.`,
      found.advice,
    ),
  } satisfies Partial<Draft>;
}

/** The same for a package whose licence a tool objects to. */
export const licenceFinding = (licence: string, found: FoundPackage) =>
  ({
    ruleId: licenceRule(licence),
    title: `${licence} licence in ${found.name}`,
    ...packageParts(found),
  }) satisfies Partial<Draft>;

export const licenceRule = (licence: string): string => `license/${licence}`;

function packageParts(found: FoundPackage, fixedVersion?: string) {
  const { name, version, purl, image, path = '' } = found;
  const installedAs = ecosystemInstalledAt(path);
  const named = parsePurl(purl)?.type ?? found.ecosystem;
  const ecosystem = named ? ecosystemNamed(named) : (installedAs ?? ecosystemOfManifest(path));
  // All that is installed in an image, or has no path, has one location, and Debian's `tar` is not npm's.
  const inImageAs = image === undefined ? undefined : installedAs;
  const prefix = path === '' && isLibraryEcosystem(ecosystem) ? ecosystem : inImageAs;
  return {
    scope: 'code',
    ...artifactOf(found, { name, version, isSystem: isSystemEcosystem(ecosystem) }),
    anchor: (prefix ? `${prefix}/${name}` : name).toLowerCase(),
    order: undefined,
    isOfAnyProject: image === undefined && found.folder === undefined,
    component: { name, version, fixedVersion, ecosystem, purl },
  } satisfies Partial<Draft>;
}

/** Two projects have the same `package-lock.json`, so the user's category is all that tells their packages apart. */
export function inProject(draft: Draft, category: string | undefined): Draft {
  if (!draft.isOfAnyProject || category === undefined) return draft;
  return { ...draft, title: `${draft.title} [${category}]`, anchor: `${draft.anchor} in ${category}` };
}

/** The versions in a list of fixes, which older databases write as ranges: `~> 5.2.4, >= 6.0.3`. */
export const fixesIn = (list: string | undefined): string[] =>
  (list ?? '')
    .split(/,|\|\|/)
    .flatMap((range) => /^(?:>=|~>|[=^~])?\s*(\w\S*)/.exec(range.trim())?.[1] ?? []);

/** From `name@version`, where the name may begin with `@` too. */
export function splitVersion(text: string): { name: string; version?: string } {
  const at = text.indexOf('@', 1);
  return at === -1 ? { name: text } : { name: text.slice(0, at), version: text.slice(at + 1) };
}

/** A title as a summary, unless it says no more than the ids, name and version that it is given. */
export function summaryIn(title: string | undefined, known: (string | undefined)[]): string | undefined {
  const rest = known.reduce<string>(
    (text, part) => (part ? text.replaceAll(part.toLowerCase(), ' ') : text),
    title?.toLowerCase() ?? '',
  );
  return /\p{L}{3}/u.test(rest) ? title : undefined;
}

/** The smallest upgrade that fixes it. Without an installed version, only the newest fix is sure to be one. */
const nextFixAfter = (version: string | undefined, sorted: string[]): string | undefined =>
  sorted.find((fix) => version !== undefined && compareVersions(fix, version) > 0) ?? sorted.at(-1);

export function parsePurl(purl: string | undefined): PackageURL | undefined {
  try {
    return purl ? PackageURL.fromString(purl) : undefined;
  } catch {
    return undefined;
  }
}

/** As its ecosystem writes it, so that it is the same package as in other tools' reports. */
export function fullName(group: string | undefined, name: string, type?: string): string {
  const joint = type === 'maven' ? ':' : '/';
  return group === undefined || name.startsWith(group + joint) ? name : group + joint + name;
}

/** The namespace of a system package is its distribution, and no part of its name. */
export function packageOfPurl(purl: string | undefined): FoundPackage | undefined {
  const parsed = parsePurl(purl);
  if (!parsed) return undefined;
  const { type, namespace, name, version } = parsed;
  return { name: fullName(isSystemEcosystem(type) ? undefined : namespace, name, type), version, purl };
}
