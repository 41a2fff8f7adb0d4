import { compareVersions, isCve, toVulnerabilityIds } from '@sortie/domain';
import { PackageURL } from 'packageurl-js';
import { artifactOf, type PackagePlace } from './artifact.js';
import type { Draft } from './draft.js';
import { paragraphs } from './prose.js';

/** One vulnerability of one version of a package, as any tool reports it. */
export interface VulnerablePackage extends PackagePlace {
  /** The tool's own id for the vulnerability. */
  id: string;
  aliases?: string[];
  /** What the vulnerability is, in a line. */
  summary?: string;
  /** The tool's own advice, which follows the upgrade. */
  advice?: string;

  name: string;
  version?: string;
  /** A tool may give one for each of the package's release branches. */
  fixedVersions?: string[];
  /** In the tool's own words. The purl's type outranks it. */
  ecosystem?: string;
  purl?: string;
}

/** Tools' names for the types of a purl. */
const ECOSYSTEMS = Object.entries({
  apk: 'alpine wolfi chainguard',
  cargo: 'crates.io rust rust-crate rustbinary',
  composer: 'packagist php php-composer composer-vendor',
  deb: 'debian ubuntu dpkg',
  gem: 'rubygems ruby bundler gemspec',
  golang: 'go go-module gomod gomodules gobinary golangdep',
  maven: 'java java-archive jenkins-plugin jar pom gradle sbt',
  npm: 'js node-pkg yarn pnpm bun',
  nuget: 'dotnet dotnet-core packages-props',
  pypi: 'python python-pkg pip pipenv poetry uv',
  rpm: 'redhat rhel centos rocky alma amazon amzn oracle fedora photon sles suse opensuse',
}).flatMap(([type, names]) => names.split(' ').map((name) => [name, type] as const));
const ECOSYSTEM_BY_NAME = new Map(ECOSYSTEMS);

/**
 * The parts of a draft that make it a package's finding: its vulnerability, package and artifact, whatever the version.
 * Every reader goes through this, so that a tool's formats give the same finding.
 */
export function packageFinding(found: VulnerablePackage) {
  const { name, version, summary, purl, fixedVersions = [] } = found;
  const vulnerabilityIds = withMainIdFirst(toVulnerabilityIds([found.id, ...(found.aliases ?? [])]));
  const [ruleId = found.id] = vulnerabilityIds;
  const fixedVersion = nextFixAfter(version, fixedVersions);
  const otherFixes = fixedVersions.filter((each) => each !== fixedVersion).join(', ');

  return {
    ruleId,
    title: `${ruleId} in ${name}${summary && !vulnerabilityIds.includes(summary) ? ` (${summary})` : ''}`,
    scope: 'code',
    ...artifactOf(found, version),
    anchor: name.toLowerCase(),
    order: undefined,
    vulnerabilityIds,
    component: { name, version, fixedVersion, ecosystem: ecosystemOf(found), purl },
    remediation: paragraphs(
      fixedVersion && `Upgrade ${name} to ${fixedVersion}.`,
      otherFixes && `Other release branches are fixed in ${otherFixes}.`,
      found.advice,
    ),
  } satisfies Partial<Draft>;
}

/** The CVE names it, where there is just one: tools differ in which of a flaw's ids they put first. */
function withMainIdFirst(ids: string[]): string[] {
  const cves = ids.filter(isCve);
  return cves.length === 1 ? [...new Set([...cves, ...ids])] : ids;
}

/** The smallest upgrade that fixes it. Without an installed version, only the newest fix is sure to be one. */
function nextFixAfter(version: string | undefined, fixes: string[]): string | undefined {
  const sorted = fixes.toSorted(compareVersions);
  return sorted.find((fix) => version !== undefined && compareVersions(fix, version) > 0) ?? sorted.at(-1);
}

function ecosystemOf({ purl, ecosystem }: VulnerablePackage): string | undefined {
  // OSV and Snyk add the release, as in `Debian:12`.
  const name = parsePurl(purl)?.type ?? ecosystem?.toLowerCase().replace(/:.*/s, '');
  return name && (ECOSYSTEM_BY_NAME.get(name) ?? name);
}

export function parsePurl(purl: string | undefined): PackageURL | undefined {
  try {
    return purl ? PackageURL.fromString(purl) : undefined;
  } catch {
    return undefined;
  }
}
