import { invalidAt } from '../../file-error.js';
import { imageName, type PackagePlace, type Scanned } from '../../results/artifact.js';
import { bestCvss, type Cvss } from '../../results/cvss.js';
import type { Draft } from '../../results/draft.js';
import { fixesIn, packageFinding } from '../../results/package-finding.js';
import { labelled, paragraphs } from '../../results/prose.js';
import { type Fields, listOf, objectOf, textOf, textsOf } from '../../syntax/json-values.js';
import { licenceIn, misconfigurationIn, pathOf, secretIn } from './findings.js';

/** One of a report's `Results`: a lock file, an image's system packages, or a file with secrets or misconfigurations. */
export interface Section {
  target?: string;
  type?: string;
  class?: string;
}

type Place = PackagePlace & { ecosystem?: string };

/** As in `shop:1.2 (debian 12.4)` and `disk.img (amazon 2 (Karoo))`. */
const DISTRIBUTION = / \([a-z]/;
/** The statuses that say more than whether there is a fix. */
const NO_FIX_SOON = ['will_not_fix', 'fix_deferred', 'end_of_life'];

/** By the name of their list. */
export const READERS = {
  Vulnerabilities: vulnerability,
  Misconfigurations: misconfiguration,
  Secrets: secret,
  Licenses: licence,
};

/** The image or the machine, if the section is that of its system packages. */
export function systemOf({ target = '', class: kind = 'os-pkgs' }: Section): string | undefined {
  const end = kind === 'os-pkgs' && target.endsWith(')') ? target.search(DISTRIBUTION) : -1;
  return end > 0 ? target.slice(0, end) : undefined;
}

export function placeOf(section: Section, scanned: Scanned): Place {
  const { target, type: ecosystem } = section;
  const isOfImage = scanned.image !== undefined && target?.startsWith(`${scanned.image} (`);
  const system = isOfImage ? scanned.image : systemOf(section);
  if (system === undefined) return { ...scanned, path: pathOf(target, scanned.image), ecosystem };
  if (scanned.folder !== undefined) return { ...scanned, path: imageName(system), ecosystem };
  return { image: scanned.image ?? system, ecosystem };
}

function vulnerability(item: Fields, place: Place, position: string): Partial<Draft> {
  const name = textOf(item.PkgName);
  if (name === undefined) throw invalidAt(position, 'a vulnerability has no PkgName');
  const status = NO_FIX_SOON.find((each) => each === item.Status);
  return {
    ...packageFinding({
      ...place,
      path: textOf(item.PkgPath) ?? place.path,
      // Old versions list some packages without saying what is wrong with them.
      id: textOf(item.VulnerabilityID) ?? 'Unnamed vulnerability',
      aliases: textsOf(item.VendorIDs),
      summary: textOf(item.Title),
      name,
      version: textOf(item.InstalledVersion),
      fixedVersions: fixesIn(textOf(item.FixedVersion)),
      purl: textOf(objectOf(item.PkgIdentifier).PURL),
      advice: labelled("The vendor's status", status?.replaceAll('_', ' ')),
    }),
    ...bestCvss(ratingsOf(item)),
    cwes: textsOf(item.CweIDs).filter((cwe) => !cwe.startsWith('NVD-')),
    description: textOf(item.Description),
    references: referencesOf(item),
  };
}

/** First come those of the vendor whose severity Trivy shows. */
function ratingsOf({ CVSS, SeveritySource }: Fields): Cvss[] {
  const byVendor = objectOf(CVSS);
  const vendors = new Set([...textsOf(SeveritySource), 'nvd', 'ghsa', ...Object.keys(byVendor).sort()]);
  return [...vendors].flatMap((vendor) => {
    const rating = objectOf(byVendor[vendor]);
    return ['V3', 'V40', 'V2'].map((version) => ({
      cvssVector: textOf(rating[`${version}Vector`]),
      cvssScore: textOf(rating[`${version}Score`]),
    }));
  });
}

function misconfiguration(item: Fields, place: Place): Partial<Draft> {
  const cause = objectOf(item.CauseMetadata ?? item.IacMetadata);
  const [message, resource] = [textOf(item.Message), textOf(cause.Resource)];
  const code = listOf(objectOf(cause.Code).Lines)
    .map(objectOf)
    .flatMap(({ IsCause, Content }) => (IsCause === true && typeof Content === 'string' ? Content : []));
  const callers = listOf(cause.Occurrences)
    .map(objectOf)
    .map(({ Filename, Location }) => textsOf([Filename, objectOf(Location).StartLine]).join(':'));
  return {
    ...misconfigurationIn(place, message, resource),
    ruleId: textOf(item.ID) ?? textOf(item.AVDID),
    title: textOf(item.Title),
    line: textOf(cause.StartLine),
    description: paragraphs(
      message,
      textOf(item.Description),
      labelled('Resource', resource),
      labelled('Related', [...new Set(callers)].join('\n')),
    ),
    evidence: textOf(code.join('\n')),
    remediation: textOf(item.Resolution),
    references: referencesOf(item),
  };
}

function secret(item: Fields, place: Place): Partial<Draft> {
  return {
    ...secretIn(place, textOf(item.Match), textOf(item.Severity)),
    ruleId: textOf(item.RuleID),
    title: textOf(item.Title),
    line: textOf(item.StartLine),
  };
}

function licence(item: Fields, place: Place, position: string): Partial<Draft> {
  const name = textOf(item.Name);
  if (name === undefined) throw invalidAt(position, 'a licence has no Name');
  return {
    ...licenceIn({ ...place, path: textOf(item.FilePath) ?? place.path }, name, textOf(item.PkgName)),
    description: labelled('Classification', textOf(item.Category)),
    references: textsOf(item.Link),
  };
}

const referencesOf = ({ PrimaryURL, References }: Fields): string[] => [
  ...new Set([...textsOf(PrimaryURL), ...textsOf(References)]),
];
