// A finding under the names of DefectDojo's own model, which its generic format, its API and its export all use.
import { toVulnerabilityIds, withoutCredentials } from '@sortie/domain';
import type { PackagePlace } from '../../results/artifact.js';
import type { Draft } from '../../results/draft.js';
import { toFilePath } from '../../results/file-path.js';
import { fixesIn, packageFinding, summaryIn } from '../../results/package-finding.js';
import { labelled, linesOf, paragraphs } from '../../results/prose.js';
import type { Warn } from '../../results/warnings.js';
import { type Fields, isObject, listOf, textOf, textsOf } from '../../syntax/json-values.js';
import { historyOf, triageOf } from './status.js';
import { toolOf } from './tools.js';

export function toDraft(finding: Fields, scanType: string | undefined, position: string, warn: Warn): Draft {
  const { urls, purl } = placesOf(finding);
  const file = textOf(finding.file_path);
  const line = textOf(finding.line);
  const isInCode = file !== undefined && (urls.length === 0 || line !== undefined);
  const description = textOf(finding.description);
  const name = textOf(finding.component_name);
  const version = textOf(finding.component_version);
  const fixedVersion = textOf(finding.fix_version);
  const ids = toVulnerabilityIds([
    ...textsOf(finding.cve),
    ...itemsOf(finding.vulnerability_ids, 'vulnerability_id'),
  ]);
  const cvss = (textOf(finding.cvssv4) ?? textOf(finding.cvssv4_score)) ? 'cvssv4' : 'cvssv3';
  const triage = triageOf(finding, warn);

  const draft: Draft = {
    position,
    tool: toolOf(scanType),
    ruleId: textOf(finding.vuln_id_from_tool),
    title: textOf(finding.title),
    severity: textOf(finding.severity),
    scope: isInCode ? 'code' : 'page',
    url: isInCode ? toFilePath(file) : urls[0],
    locations: urls,
    parameter: textOf(finding.param),
    line,
    anchor: name?.toLowerCase(),
    order: isInCode ? { column: textOf(finding.id), message: description } : undefined,
    vulnerabilityIds: ids,
    component: name && { name, version, fixedVersion, purl },
    // DefectDojo writes 0 for none.
    cwes: [...textsOf(finding.cwe), ...itemsOf(finding.cwes, 'cwe')].filter((cwe) => cwe !== '0'),
    cvssVector: textOf(finding[cvss]),
    cvssScore: textOf(finding[`${cvss}_score`]),
    description: paragraphs(
      description,
      labelled('Impact', textOf(finding.impact)),
      labelled('Severity justification', textOf(finding.severity_justification)),
      labelled('Service', textOf(finding.service)),
      labelled('File', isInCode ? undefined : file),
    ),
    references: linesOf(textOf(finding.references)),
    payload: textOf(finding.payload),
    reproduction: linesOf(textOf(finding.steps_to_reproduce)),
    remediation: textOf(finding.mitigation),
    triage,
    history: historyOf(finding, triage),
  };

  // Without a vulnerability or a version, a component may be any part of a system, such as a cloud resource.
  const id = ids[0] ?? (version && draft.ruleId);
  if (name === undefined || id === undefined || urls.length > 0) return draft;
  return {
    ...draft,
    ...packageFinding({
      id,
      aliases: ids,
      summary: summaryIn(draft.title, [id, ...ids, name, version]),
      advice: draft.remediation,
      name,
      version,
      fixedVersions: fixesIn(fixedVersion),
      purl,
      ...packagePlaceOf(file),
    }),
  };
}

/** The generic format lists plain values, and the API an object for each. */
const itemsOf = (list: unknown, key: string): string[] =>
  textsOf(listOf(list).map((item) => (isObject(item) ? item[key] : item)));

/** Trivy names an image's system packages' place `shop:1.4 (debian 12.5)`, and DefectDojo takes that for a file. */
function packagePlaceOf(file: string | undefined): PackagePlace {
  const image = /^(\S+) \([^()]+\)$/.exec(file ?? '')?.[1];
  return image ? { image } : { path: file };
}

/** DefectDojo 3 also lists a finding's package and its file among its endpoints. They come in no set order. */
function placesOf({ endpoints, file_path }: Fields) {
  const file = textOf(file_path);
  const all = listOf(endpoints).flatMap(
    (endpoint) => (isObject(endpoint) ? urlOf(endpoint) : textOf(endpoint)) ?? [],
  );
  const urls = all.filter((place) => !place.startsWith('pkg:') && place.replace(/:\d+$/, '') !== file);
  return { urls: urls.map(withoutCredentials).sort(), purl: all.find((place) => place.startsWith('pkg:')) };
}

function urlOf(endpoint: Fields): string | undefined {
  const [protocol, host, port, path, query, fragment] = [
    'protocol',
    'host',
    'port',
    'path',
    'query',
    'fragment',
  ].map((part) => textOf(endpoint[part]));
  const isUsualPort = port === (protocol === 'https' ? '443' : protocol === 'http' && '80');
  const parts = [
    protocol && `${protocol}://`,
    host?.includes(':') && !host.startsWith('[') ? `[${host}]` : host,
    port && !isUsualPort && `:${port}`,
    path?.replace(/^\/?/, '/'),
    query && `?${query}`,
    fragment && `#${fragment}`,
  ];
  return (host ?? path) && parts.filter(Boolean).join('');
}
