import { isCve, toVulnerabilityIds, vulnerabilityIdsIn } from '@sortie/domain';
import type { Draft } from '../../results/draft.js';
import { isWebUrl } from '../../results/file-path.js';
import { fixesIn, packageFinding, parsePurl, summaryIn } from '../../results/package-finding.js';
import { linesOf } from '../../results/prose.js';
import type { Layout, Row } from './columns.js';

/** What a row's package adds to its draft, or changes in it. */
export function packageOf(row: Row, layout: Layout, draft: Draft): Partial<Draft> | undefined {
  const parsed = parsePurl(row.purl);
  const name = row.component ?? (parsed && [parsed.namespace, parsed.name].filter(Boolean).join('/'));
  if (name === undefined) return undefined;
  const { version = parsed?.version, fixedVersion, ecosystem, purl } = row;
  const affectedVersions = linesOf(row.affectedVersions);
  const component = { name, version, fixedVersion, ecosystem, purl };
  if (layout.has('anchor')) return { component, affectedVersions };

  const ids = toVulnerabilityIds(
    draft.vulnerabilityIds?.length ? draft.vulnerabilityIds : vulnerabilityIdsIn(row.ruleId ?? row.title),
  );
  const [id] = ids;
  const isOnPage = draft.scope !== 'code' && (row.scope !== undefined || isWebUrl(draft.url ?? ''));
  // A library on a page, or a row about several flaws or none, is not one flaw of an artifact's package.
  if (id === undefined || isOnPage || ids.filter(isCve).length > 1) {
    return {
      component,
      affectedVersions,
      anchor: [draft.anchor, name.toLowerCase()].filter(Boolean).join(' '),
    };
  }

  const finding = packageFinding({
    ...component,
    id,
    aliases: ids,
    summary: summaryIn(row.title, [...ids, name, version]),
    advice: row.remediation,
    fixedVersions: fixesIn(fixedVersion),
    path: draft.url,
  });
  return {
    ...finding,
    locations: [...(finding.locations ?? []), ...(draft.locations ?? [])],
    affectedVersions,
  };
}
