import { vulnerabilityIdsIn } from '@sortie/domain';
import type { Collector } from '../../results/collector.js';
import { bestCvss, type Cvss } from '../../results/cvss.js';
import { cwesNamedIn } from '../../results/cwe.js';
import type { Draft } from '../../results/draft.js';
import { withoutGuessedPasswords } from '../../results/guessed-passwords.js';
import { type Endpoint, hostFinding, toHost } from '../../results/host-finding.js';
import { linesOf, paragraphs } from '../../results/prose.js';
import { parseSeverity } from '../../results/ratings.js';
import type { GenericParts } from '../scanner-csv.js';

export const NESSUS = 'nessus';

/** What one plugin says of one port, in XML or in CSV. */
export interface Item extends Partial<Record<Field, string>> {
  line: number;
}

type Field =
  | ('pluginId' | 'name' | 'severity' | 'port' | 'protocol')
  | ('synopsis' | 'description' | 'solution' | 'references' | 'output' | 'cves' | 'cwes' | 'crossReferences')
  | `cvss${2 | 3 | 4}${'Score' | 'Vector'}`
  | ('checkName' | 'checkResult');

/** By Nessus's number, and by the result of a compliance check, which its CSV has in place of a risk. */
const SEVERITIES = new Map(
  Object.entries({
    ...{ 0: 'info', 1: 'low', 2: 'medium', 3: 'high', 4: 'critical' },
    ...{ failed: 'high', warning: 'medium', error: 'medium' },
  }),
);

/** A host's audit is another analysis than its scan for vulnerabilities. */
const COMPLIANCE = 'compliance';
/** How the description of a compliance check begins. CSV has its name nowhere else. */
const CHECK_HEADING = /^"(.{1,1000}?)" ?: ?\[([A-Z]+)\]/;
const PASSED = /^(?:passed|skipped)$/i;

const PING_PLUGIN = '10180';
/** It reports that the scanner could not log in, and so ran none of its local checks. */
const FAILED_LOGIN_PLUGIN = '21745';

/** A plugin reports each installation of a program on its own, under one port. */
const INSTALLATION = /^[ \t]*(?:Path[ \t]*: (.+)|URL[ \t]*: (\S+))/gm;
/** From Tenable's scanner of web apps. */
const PAGE =
  /^Vulnerability has been detected on URL '(\S+)'(?: by exploiting '\w+' element named '([^']*)')?/;

export function addItem(
  item: Item,
  host: Pick<Endpoint, 'address' | 'names'>,
  collector: Collector,
  generic: GenericParts = {},
): void {
  const check = checkOf(item);
  const category = check && COMPLIANCE;
  const isPartial = showsPartialScan(item);
  if (isPartial) collector.warnings.add('incomplete_host', `line ${item.line}`);
  collector.addTool(NESSUS, {
    host: host.address && toHost(host.address),
    category,
    isPartial,
    hasSucceeded: true,
  });
  if (PASSED.test(check?.result ?? '')) return;

  const { port, protocol, severity, output } = item;
  const place = hostFinding({ ...host, port, protocol }, collector.count(item.line), check?.name);
  const installations = [...(output ?? '').matchAll(INSTALLATION)].map(
    ([, path, url = '']) => path?.trim() ?? url,
  );
  collector.add({
    ...place,
    locations: [...place.locations, ...new Set(installations)],
    ...pageOf(output),
    ...generic,
    tool: NESSUS,
    category,
    ruleId: item.pluginId,
    title: check?.name ?? item.name,
    severity: SEVERITIES.get(severity?.toLowerCase() ?? '') ?? severity,
    vulnerabilityIds: vulnerabilityIdsIn(item.cves),
    cwes: item.cwes ? [item.cwes] : cwesNamedIn(item.crossReferences ?? ''),
    ...cvssOf(item),
    description: paragraphs(item.synopsis, item.description),
    references: linesOf(item.references),
    ...withoutGuessedPasswords(output),
    remediation: /^n\/a$/i.test(item.solution ?? '') ? undefined : item.solution,
  });
}

function checkOf({ checkName, checkResult, description = '', severity = '' }: Item) {
  const [, name = checkName, result = checkResult] = checkName ? [] : (CHECK_HEADING.exec(description) ?? []);
  if (name === undefined) return undefined;
  // Where a file gives no result, a check that passed has the lowest severity.
  const isLowest = severity === '0' || parseSeverity(severity) === 'info';
  return { name: name.replace(/\s+/g, ' ').trim(), result: result ?? (isLowest ? 'passed' : 'failed') };
}

const showsPartialScan = ({ pluginId, output = '' }: Item): boolean =>
  pluginId === FAILED_LOGIN_PLUGIN || (pluginId === PING_PLUGIN && /\bdead\b/.test(output));

function pageOf(output = ''): Partial<Draft> {
  const [, url, parameter] = PAGE.exec(output) ?? [];
  return url ? { scope: 'page', url, parameter, anchor: undefined, locations: undefined } : {};
}

/** Tenable's CSV leaves out a vector's prefix, and so the minor version of CVSS 3. */
function cvssOf(item: Item): Cvss {
  const withPrefix = (vector: string | undefined, prefix: string) => vector?.replace(/^(?!CVSS:)/i, prefix);
  const ratings = [
    { cvssScore: item.cvss3Score, cvssVector: withPrefix(item.cvss3Vector, 'CVSS:3.0/') },
    { cvssScore: item.cvss4Score, cvssVector: withPrefix(item.cvss4Vector, 'CVSS:4.0/') },
  ];
  const newer = bestCvss(ratings);
  if (newer.cvssScore ?? newer.cvssVector) return newer;
  return bestCvss([{ cvssScore: item.cvss2Score, cvssVector: item.cvss2Vector?.replace(/^CVSS2#/i, '') }]);
}
