import { groupBy } from './lists.js';
import { compareVersions } from './versions.js';

/** What tools said of some findings of one package: the version that they found, and the one that fixes it. */
export interface ReportedFix {
  version: string | null;
  fixedVersion: string;
  count: number;
}

export interface Upgrade {
  version: string;
  closes: number;
}

/** With its epoch, if it has one. */
const majorOf = (version: string): string => /(?:\d+:)?\d+/.exec(version)?.[0] ?? version;

/**
 * The reported fix that closes the most findings, and the newest of several such. A fix is often ported to each release
 * branch or distribution on its own, so a newer version may lack it. An upgrade therefore counts for an earlier fix only
 * if both are for the same installed version, and share their major version. It may well close more.
 */
export function bestUpgrade(fixes: readonly ReportedFix[]): Upgrade | null {
  const upwards = fixes
    .filter(({ version, fixedVersion }) => version === null || compareVersions(fixedVersion, version) > 0)
    .sort((a, b) => compareVersions(a.fixedVersion, b.fixedVersion));
  const branches = groupBy(upwards, (fix) => JSON.stringify([fix.version, majorOf(fix.fixedVersion)]));

  const closedBy = new Map<string, number>();
  for (const branch of branches.values()) {
    let closed = 0;
    for (const [version, same] of groupBy(branch, ({ fixedVersion }) => fixedVersion)) {
      closed += same.reduce((sum, { count }) => sum + count, 0);
      closedBy.set(version, (closedBy.get(version) ?? 0) + closed);
    }
  }
  const upgrades = [...closedBy].map(([version, closes]) => ({ version, closes }));
  return upgrades.sort((a, b) => b.closes - a.closes || compareVersions(b.version, a.version))[0] ?? null;
}
