import { cvssBaseScore, groupBy, identifiedBy, isCve } from '@sortie/domain';
import { invalidAt } from '../../file-error.js';
import type { PackagePlace } from '../../results/artifact.js';
import { bestCvss } from '../../results/cvss.js';
import type { Draft } from '../../results/draft.js';
import { type FoundPackage, licenceFinding, packageFinding } from '../../results/package-finding.js';
import { parseScore, severityOfScore } from '../../results/ratings.js';
import { type Fields, listOf, objectOf, textOf, textsOf } from '../../syntax/json-values.js';
import { fixesAbove, OSV_SCANNER, severityOfMalware } from './findings.js';

/** A package, with a position for each of its vulnerabilities and then for each licence that is not allowed. */
export interface Entry {
  fields: Fields;
  positions: string[];
}

/** What the records of one flaw say between them. */
interface Flaw {
  ids: string[];
  severity?: string;
  vector?: string;
}

export function* toDrafts({ fields, positions }: Entry, place: PackagePlace): Generator<Draft> {
  const { name: given, os_package_name: installedAs, version, commit, ecosystem } = objectOf(fields.package);
  const name = textOf(given) ?? textOf(commit);
  if (name === undefined) throw invalidAt(positions[0] ?? '', 'a package has no name');
  const found = { ...place, name, version: textOf(version) ?? textOf(commit), ecosystem: textOf(ecosystem) };

  const records = listOf(fields.vulnerabilities).map(objectOf);
  const flaws = flawsOf(records, listOf(fields.groups).map(objectOf));
  const licences = textsOf(fields.license_violations);
  for (const [index, position] of positions.entries()) {
    const [record, flaw] = [records[index], flaws[index]];
    if (flaw?.ids.length === 0) throw invalidAt(position, 'a vulnerability has no id');
    const parts =
      record && flaw
        ? vulnerability(record, flaw, found, textOf(installedAs))
        : { ...licenceFinding(licences[index - records.length] ?? '', found), severity: 'info' };
    yield { position, tool: OSV_SCANNER, ...parts };
  }
}

const idsOf = ({ id, aliases, upstream }: Fields): string[] => [id, aliases, upstream].flatMap(textsOf);

/** For each record. The scanner groups any that share an alias, so a group is split where their CVEs differ. */
function flawsOf(records: Fields[], groups: Fields[]): Flaw[] {
  const groupById = new Map(groups.flatMap((group) => textsOf(group.ids).map((id) => [id, group] as const)));
  const flaws = new Map<Fields, Flaw>();

  for (const [group, members] of groupBy(records, (each) => groupById.get(textOf(each.id) ?? '') ?? each)) {
    const isOneFlaw = new Set([group, ...members].flatMap(idsOf).filter(isCve)).size <= 1;
    const cvesOf = (record: Fields) =>
      isOneFlaw ? '' : [...new Set(idsOf(record).filter(isCve))].sort().join();
    for (const peers of groupBy(members, cvesOf).values()) {
      const flaw = toFlaw(peers, isOneFlaw ? group : {});
      for (const record of peers) flaws.set(record, flaw);
    }
  }
  return records.flatMap((record) => flaws.get(record) ?? []);
}

function toFlaw(records: Fields[], group: Fields): Flaw {
  const ids = [...new Set([...records, group].flatMap(idsOf))];
  const ratings = records
    .flatMap(({ severity }) => listOf(severity))
    .map((each) => textOf(objectOf(each).score));
  // Ubuntu gives a word where others give a vector.
  const vectors = ratings.filter((each) => each?.includes('/'));
  const words = textsOf([
    ...records.map((record) => objectOf(record.database_specific).severity),
    ...ratings.filter((each) => !each?.includes('/')),
  ]);
  const { cvssVector: vector } = bestCvss(vectors.map((cvssVector) => ({ cvssVector })));
  const score = parseScore(textOf(group.max_severity) ?? '') ?? cvssBaseScore(vector ?? '');
  return { ids, vector, severity: words[0] ?? (score ? severityOfScore(score) : severityOfMalware(ids)) };
}

/** A distribution's records are about a source package, which is installed under other names. */
function vulnerability(record: Fields, flaw: Flaw, found: FoundPackage, name = found.name): Partial<Draft> {
  const affected = listOf(record.affected)
    .map(objectOf)
    .filter((each) => isSamePackage(objectOf(each.package), found));
  const fixes = affected
    .flatMap(({ ranges }) => listOf(ranges).map(objectOf))
    .filter(({ type }) => type !== 'GIT')
    .flatMap(({ events }) => listOf(events).flatMap((event) => textsOf(objectOf(event).fixed)));
  const described = [record, ...affected].map((each) => objectOf(each.database_specific));

  return {
    ...packageFinding({
      ...found,
      ...identifiedBy(flaw.ids),
      name,
      summary: textOf(record.summary),
      fixedVersions: fixesAbove(found.version, fixes),
      purl: textsOf(affected.map((each) => objectOf(each.package).purl))[0],
    }),
    severity: flaw.severity,
    cvssVector: flaw.vector,
    cwes: described.flatMap(({ cwe_ids, cwes }) => [
      ...textsOf(cwe_ids),
      ...listOf(cwes).flatMap((cwe) => textsOf(objectOf(cwe).cweId)),
    ]),
    description: textOf(record.details),
    references: listOf(record.references).flatMap((reference) => textsOf(objectOf(reference).url)),
  };
}

/**
 * Each release of a distribution has its own fixes, and Ubuntu adds `:LTS` to a release's name. An entry that names no
 * package is about the one that it is listed under.
 */
function isSamePackage({ name, ecosystem }: Fields, found: FoundPackage): boolean {
  const fold = (text: string | undefined) => text?.toLowerCase().replace(/[-_.]+/g, '-');
  const isSameEcosystem =
    textOf(ecosystem) === undefined || `${textOf(ecosystem)}:`.startsWith(`${found.ecosystem}:`);
  return isSameEcosystem && fold(textOf(name) ?? found.name) === fold(found.name);
}
