// The vulnerabilities that Nmap's scripts report, each in one of three ways.
import { isCve, vulnerabilityIdsIn } from '@sortie/domain';
import type { Draft } from '../../results/draft.js';
import { labelled, linesOf, paragraphs } from '../../results/prose.js';
import { parseScore, severityOfScore } from '../../results/ratings.js';
import type { Warn } from '../../results/warnings.js';
import { textOf } from '../../syntax/json-values.js';
import { childrenOf, type XmlElement } from '../../syntax/parse-xml.js';

export type Vulnerability = Omit<Draft, 'position' | 'tool'> & {
  /** What tells it from its rule's others on the same port. */
  detail?: string;
};

/** Many scripts find a host vulnerable and do not say how badly. That is more than information. */
const UNRATED = 'medium';
const VULNERABLE = /(?<!NOT )\bVULNERABLE\b/;

/** A script's output is searched again, or repeated, for each of its vulnerabilities. */
const MAX_SEARCHED_LENGTH = 20_000;
const MAX_REPEATED_LENGTH = 2000;

const reportsOf = (script: XmlElement): XmlElement[] =>
  [script, ...childrenOf(script, 'table')].filter(
    (table) => valueOf(table, 'title') && valueOf(table, 'state'),
  );

/** Such a script does not show that what it found before is gone. */
export const hasFailed = (script: XmlElement): boolean =>
  /^\s*ERROR:/.test(script.attributes.output ?? '') ||
  reportsOf(script).some((report) => valueOf(report, 'state')?.startsWith('UNKNOWN'));

export function vulnerabilitiesOf(script: XmlElement, warn: Warn, program?: string): Vulnerability[] {
  const { id = 'script', output = '' } = script.attributes;
  const reports = reportsOf(script);
  if (reports.length > 0)
    return reports.flatMap((report) => fromReport(report, id, output.slice(0, MAX_SEARCHED_LENGTH)));

  // Other scripts print what the host sent, which could say anything.
  if (!id.includes('vul')) return [];
  const matches = matchesIn(childrenOf(script, 'table'), output);
  if (matches.length > 0) return fromMatches(matches, id, program, warn);
  return linesOf(output).flatMap((line) => fromVerdict(line, id, output));
}

const entryOf = ({ children }: XmlElement, key: string) =>
  children.find(({ attributes }) => attributes.key === key);
const valueOf = (table: XmlElement, key: string) => textOf(entryOf(table, key)?.text);

/** A script may give one value or a list. */
function valuesOf(table: XmlElement, key: string): string[] {
  const entry = entryOf(table, key);
  return entry ? [entry, ...entry.children].flatMap(({ text }) => textOf(text) ?? []) : [];
}

function severityOf(cvssScore: string | undefined): string {
  const score = parseScore(cvssScore ?? '');
  return score ? severityOfScore(score) : UNRATED;
}

/** As the `vulns` library writes it, which most vulnerability scripts use. */
function fromReport(report: XmlElement, script: string, output: string): Vulnerability[] {
  const [title = '', state = ''] = [valueOf(report, 'title'), valueOf(report, 'state')];
  if (!VULNERABLE.test(state)) return [];
  const vulnerabilityIds = vulnerabilityIdsIn(valuesOf(report, 'ids').join(' '));
  // Such as `10.0 (HIGH) (AV:N/AC:L/Au:N/C:C/I:C/A:C)`.
  const [rating = ''] = valuesOf(report, 'scores');
  const cvssScore = /^\d+(?:\.\d+)?/.exec(rating)?.[0];
  // The risk factor is only in the text, after the title, the state and any ids.
  const text = output.slice(output.indexOf(`${title}\n`) + title.length);
  const riskFactor = /^\n *State: .*\n(?: *IDs: .*\n)? *Risk factor: (\w+)/.exec(text)?.[1];
  const details = ['check_results', 'exploit_results', 'extra_info'].flatMap((key) => valuesOf(report, key));

  return [
    {
      ruleId: script,
      detail: vulnerabilityIds[0] ?? title,
      title,
      severity: riskFactor ?? severityOf(cvssScore),
      cvssScore,
      cvssVector: /(?:CVSS:3\.\d\/[A-Z:/]+|AV:.\/AC:.\/Au:[A-Z:/]+)/.exec(rating)?.[0],
      vulnerabilityIds,
      description: linesOf(valuesOf(report, 'description').join('\n')).join('\n'),
      references: valuesOf(report, 'refs').sort(),
      evidence: paragraphs(labelled('State', state), ...details),
    },
  ];
}

/** An entry of a database that `vulners` or `vulscan` matched to a product's version. */
interface Match {
  id: string;
  score?: string;
  summary?: string;
  cpe?: string;
}

const VULNERS_LINE = /^(\S+)\s+(\d\d?\.\d)\s+https:\/\/vulners\.com\//;
const VULSCAN_LINE = /^\[(CVE-\d+-\d+|\d+)\] (.*)/;

function matchesIn(tables: XmlElement[], output: string): Match[] {
  const inTables = tables.flatMap((table) =>
    childrenOf(table, 'table').flatMap((entry) => {
      const [id, score] = [valueOf(entry, 'id'), valueOf(entry, 'cvss')];
      return id ? { id, score, cpe: table.attributes.key } : [];
    }),
  );
  if (inTables.length > 0) return inTables;

  return linesOf(output).flatMap((line): Match[] => {
    const [, id, score] = VULNERS_LINE.exec(line) ?? [];
    const [, entry, summary] = VULSCAN_LINE.exec(line) ?? [];
    if (id) return [{ id, score }];
    return entry ? [{ id: entry, summary }] : [];
  });
}

/** One for each CVE. An exploit's id may name a CVE too, and stands for it only if that has no entry of its own. */
function fromMatches(
  matches: Match[],
  script: string,
  program: string | undefined,
  warn: Warn,
): Vulnerability[] {
  const byCve = new Map<string, Match>();
  for (const match of matches) {
    const cves = vulnerabilityIdsIn(match.id.replace(/_/g, ' '));
    // Most are exploits of the CVEs beside them, or other databases' copies.
    if (cves.length === 0) warn('skipped_without_cve');
    for (const cve of cves) {
      if (!isCve(byCve.get(cve)?.id ?? '')) byCve.set(cve, match);
    }
  }
  return [...byCve].map(([cve, { id, score, summary, cpe }]) => ({
    ruleId: cve,
    title: `${cve} in ${program ?? cpe ?? 'the service'}`,
    severity: severityOf(score),
    cvssScore: Number(score) > 0 ? score : undefined,
    vulnerabilityIds: [cve],
    description: paragraphs(
      summary,
      `Nmap's ${script} script matched it to the version that the service reports. The flaw itself was not tested.`,
    ),
    evidence: paragraphs(labelled('Product', cpe ?? program), labelled('Entry', id)),
  }));
}

/** Older scripts only print a line, such as `Exim (CVE-2010-4344): VULNERABLE`. */
function fromVerdict(line: string, script: string, output: string): Vulnerability[] {
  const vulnerabilityIds = VULNERABLE.test(line) ? vulnerabilityIdsIn(line) : [];
  if (vulnerabilityIds.length === 0) return [];
  const [detail] = vulnerabilityIds;
  const evidence = output.length > MAX_REPEATED_LENGTH ? line : output.trim();
  return [{ ruleId: script, detail, title: line, severity: UNRATED, vulnerabilityIds, evidence }];
}
