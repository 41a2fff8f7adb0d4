import { type Block, type Line, paragraph, type Section } from '@sortie/contracts';
import {
  bestUpgrade,
  compareCounts,
  compareTexts,
  countSeverities,
  describePackage,
  groupBy,
  numeral,
  present,
} from '@sortie/domain';
import type { Outline } from '../outline.js';
import { bySeverity, quantity } from '../wording.js';

const MAX_PACKAGES = 50;

const INTRODUCTION =
  'The open findings by package, worst first, with the one upgrade that closes the most. It counts only the fixes that the tools reported, so it may close more.';

/** Nothing, unless an open finding is in a package. */
export function packages({ open }: Outline): Section[] {
  const all = packagesOf(open);
  if (all.length === 0) return [];

  const rest = all.length - MAX_PACKAGES;
  const table: Block = {
    type: 'table',
    columns: [
      { title: 'Package', width: 34 },
      { title: 'Open findings', width: 24 },
      { title: 'Upgrade to', width: 20 },
      { title: 'Closes', width: 11, isNumeric: true },
      { title: 'No fix', width: 11, isNumeric: true },
    ],
    rows: all.slice(0, MAX_PACKAGES).map(toRow),
  };
  const more = rest > 0 && `${quantity(rest, 'more package is', 'more packages are')} not listed here.`;
  const blocks = present(paragraph(INTRODUCTION), table, more && paragraph({ as: 'muted', text: more }));
  return [{ id: 'packages', title: 'Vulnerable packages', blocks }];
}

function packagesOf(findings: Outline['open']) {
  const packaged = findings.flatMap(({ component, severity }) =>
    component ? { ...component, severity } : [],
  );
  return [...groupBy(packaged, ({ name, ecosystem }) => JSON.stringify([name, ecosystem]).toLowerCase())]
    .map(([key, members]) => ({ key, members, counts: countSeverities(members) }))
    .sort((a, b) => compareCounts(a.counts, b.counts) || compareTexts(a.key, b.key));
}

function toRow({ members, counts }: ReturnType<typeof packagesOf>[number]): Line[] {
  const affectedVersions = [...new Set(members.flatMap(({ version }) => version ?? []))];
  const fixes = members.flatMap(({ version, fixedVersion }) =>
    fixedVersion === null ? [] : { version, fixedVersion, count: 1 },
  );
  const upgrade = bestUpgrade(fixes);
  return [
    describePackage({ component: members[0], affectedVersions }) ?? '',
    bySeverity(counts),
    upgrade?.version ?? '',
    numeral(upgrade?.closes ?? 0),
    numeral(members.length - fixes.length),
  ];
}
