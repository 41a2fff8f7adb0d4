import { MAX_AFFECTED_VERSIONS } from '@sortie/contracts';
import { compareVersions, groupBy, packageTitle, present, toPlainLine, toStorable } from '@sortie/domain';
import { isScript, isSuccess } from '../http/page.js';
import { type Advisory, affects, fixOf, isAdvisoryId, isKnownAs } from '../libraries/advisories.js';
import type { Copy } from '../libraries/inventory.js';
import { verdictOn } from '../replies/answers.js';
import { coverageOf } from '../revisits/revisit-page.js';
import { revisitScript } from '../revisits/revisit-script.js';
import { endOf } from '../revisits/visits.js';
import { curlStep, listed } from '../verdicts/evidence.js';
import type { Rule, RuleLocation, Sighting, Verdict } from '../verdicts/verdict.js';
import type { Check, RevisitContext } from './check.js';

/** What is covered wherever the feed was applied. Each finding has its advisory as its rule, as imported ones do. */
const RULE: Rule = {
  id: 'vulnerable-library',
  title: 'A JavaScript library has a known vulnerability',
  scope: 'site',
  cweId: 'CWE-1395',
  cvssVector: 'CVSS:3.1/AV:N/AC:L/PR:N/UI:R/S:C/C:L/I:L/A:N',
  description:
    "The app loads a version that the `retirejs` feed lists. Each advisory is a finding of its own, with the advisory's id as its rule and the feed's severity.",
  remediation: 'Upgrade the library, or replace it if no release has a fix.',
};

const MAX_SUMMARY_IN_TITLE = 120;
const MAX_DESCRIPTION = 10_000;

export const vulnerableLibraries: Check = {
  name: 'vulnerable libraries',
  rules: [RULE],
  ruleOf: (id) => (isAdvisoryId(id) ? { ...RULE, id } : undefined),
  retestsByCrawl: true,
  survivesLogin: () => true,

  inspect(page, { libraries, isCrawled }) {
    const contents = isSuccess(page) ? libraries.add(page) : undefined;
    // A script that no page led to is for `revisit` to judge.
    if (!contents || !isCrawled) return [];
    const copies = contents.copies.filter((copy) => isScript(page) || libraries.isFirstAt(page.url, copy));
    const isCovered = contents.unsearched.length === 0 && (isScript(page) || copies.length > 0);
    return [verdictOn(page, isCovered ? [RULE] : [], sightingsOf(page.url, copies))];
  },

  revisit,
};

async function revisit(location: RuleLocation, context: RevisitContext): Promise<Verdict> {
  const { rule, url } = location;
  const { libraries, scripts, visits } = context;
  const isThis = (advisory: Advisory) => isKnownAs(advisory, rule.id);
  const owners = libraries.detector?.libraries.filter(({ advisories }) => advisories.some(isThis));
  if (!owners?.length) {
    const doubt = owners ? `The retirejs feed no longer lists ${rule.id}.` : 'No retirejs feed is loaded.';
    return { ...coverageOf(location, false), doubt };
  }

  const copiesAt = (at: URL) => libraries.at(at)?.copies.filter(({ library }) => owners.includes(library));
  const sightingsAt = (at: URL) =>
    sightingsOf(url, copiesAt(at) ?? []).filter(({ rule: { id, aliases } }) =>
      [id, ...(aliases ?? [])].includes(rule.id),
    );
  const wasSearched = (at: URL) => libraries.at(at)?.unsearched.every((it) => !owners.includes(it)) ?? false;

  const hasLibrary = (at: URL) => Boolean(copiesAt(at)?.length);
  const isUpgraded = scripts
    .successorsOf(url)
    .some((at) => wasSearched(at) && hasLibrary(at) && sightingsAt(at).length === 0);
  // Hosts often keep the files of earlier builds, which do no harm once no page loads them.
  if (isUpgraded && !scripts.gap) return coverageOf(location, true);

  const sightings = sightingsAt(endOf(await visits.trailFrom(url)).url);
  if (sightings.length > 0) return { url, sightings, covered: [] };
  return revisitScript(location, context, {
    wasJudged: (visit) => wasSearched(visit.url),
    // Of the pages that load a library, only the first is a location.
    mayHaveMoved: (visit) => !isUpgraded && !visit.isScript && !hasLibrary(visit.url),
  });
}

/** One for each flaw of each library, whichever of its versions have it. */
function sightingsOf(url: URL, copies: Copy[]): Sighting[] {
  const affected = copies
    .toSorted((a, b) => compareVersions(b.version, a.version))
    .flatMap((copy) =>
      copy.library.advisories
        .filter((advisory) => affects(advisory, copy.version))
        .map((advisory) => ({ ...copy, advisory })),
    );
  const flaws = groupBy(affected, ({ library, advisory }) => `${library.name} ${advisory.id}`);
  return [...flaws.values()].map((same) => sightingOf(url, same[0], same));
}

function sightingOf(url: URL, newest: Copy & { advisory: Advisory }, copies: Copy[]): Sighting {
  const { library, version, advisory } = newest;
  const { name, purl } = library;
  const { id, vulnerabilityIds, severity, summary = '' } = advisory;
  const fixedVersion = fixOf(library, advisory);
  const shortSummary = summary.length <= MAX_SUMMARY_IN_TITLE ? toPlainLine(summary) : undefined;
  return {
    rule: {
      ...RULE,
      id,
      aliases: vulnerabilityIds,
      title: packageTitle(vulnerabilityIds.length > 0 ? id : 'A known flaw', name, shortSummary),
      description: descriptionOf(advisory),
      remediation: fixedVersion
        ? `Upgrade ${name} to ${fixedVersion}.`
        : `The feed names no release that fixes it. Move to a maintained release of ${name}, or replace it.`,
    },
    evidence: listed(copies.map((copy) => `${name} ${copy.version}, told by ${copy.toldBy}.`)),
    reproduction: [curlStep(url), `Find ${name} ${version} in the reply, or in the script's address.`],
    details: {
      severity,
      // The feed gives none.
      cvssVector: undefined,
      vulnerabilityIds,
      component: {
        name,
        version,
        fixedVersion,
        ecosystem: /^pkg:(\w+)/.exec(purl)?.[1],
        purl: `${purl}@${version}`,
      },
      affectedVersions: [...new Set(copies.map((copy) => copy.version))].slice(0, MAX_AFFECTED_VERSIONS),
    },
  };
}

function descriptionOf({ summary, cweIds, links }: Advisory): string {
  const paragraphs = present(
    summary,
    'The retirejs feed lists this version. The scan did not test whether the app uses the affected code.',
    cweIds.length > 0 && `Weakness: ${cweIds.join(', ')}`,
    links.length > 0 && `References:\n${links.join('\n')}`,
  );
  return toStorable(paragraphs.join('\n\n'), MAX_DESCRIPTION);
}
