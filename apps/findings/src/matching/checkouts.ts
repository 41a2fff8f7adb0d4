// Some tools give absolute paths and never say where the code was checked out, so that has to be worked out.
import { indexBy } from '@sortie/domain';
import type { Known } from './types.js';

const ABSOLUTE = /^(?:\/|[A-Z]:\/)/;
/** Folders that any machine has, and so say nothing of a project. */
const COMMON_FOLDER = /^(?:|[A-Z]:|home|users|tmp|var|lib|opt|mnt|srv|builds?|_?work|workspace|runner)$/i;
/** Named for one build, as `42`, `slot-1`, `shop-20301`, `tmp.k3Y9fA` or a hash is. `app2` may be part of a project. */
const BUILD_FOLDER =
  /^(?:\d+|[\da-f-]{7,}|tmp[.\w-]{4,}|.*\d{3,}|.*(?:build|slot|job|run|runner|agent|work|workspace|checkout|ci|pr)[._-]?\d+)$/i;

/** Jenkins adds `@2` to the folder of a second build at once. */
const withoutBuild = (folder: string): string =>
  BUILD_FOLDER.test(folder) ? '*' : folder.replace(/@\d+$/, '');

/** Whether two roots that hold the same relative path are checkouts of one project, and not two parts of one checkout. */
function areCheckouts(one: string[], other: string[], depth: number): boolean {
  if (one.length === 0 || other.length === 0) return true;
  if (!ABSOLUTE.test(`${one[0]}/`) || !ABSOLUTE.test(`${other[0]}/`)) return false;
  if (one.map(withoutBuild).join('/') === other.map(withoutBuild).join('/')) return true;
  // A file's name alone is too little, and parts of one checkout have its folder in common.
  return depth > 1 && !one.some((folder) => !COMMON_FOLDER.test(folder) && other.includes(folder));
}

/** The longest first. */
const endingsOf = (path: string): string[] =>
  path.split('/').map((_, at, segments) => segments.slice(at).join('/'));

const depthOf = (path: string): number => path.split('/').length;

const foldersAbove = (path: string): string[] =>
  [...path.matchAll(/(?<=.)\//g)].map(({ index }) => path.slice(0, index));

/** For each of `before` that is in another checkout now, its path among `now`, which are all the paths in a scan. */
export function findMoves(before: Iterable<string>, now: ReadonlySet<string>): Map<string, string> {
  const endings = indexBy(now, endingsOf);
  const byFolder = indexBy(now, (path) => (ABSOLUTE.test(path) ? foldersAbove(path) : []));
  const countIn = (folder: string[]): number => byFolder.get(folder.join('/'))?.length ?? 0;

  function moveOf(path: string): string | undefined {
    const ending = endingsOf(path).find((each) => endings.has(each)) ?? '';
    const [next, another] = endings.get(ending) ?? [];
    if (next === undefined || another !== undefined || ![path, next].some((each) => ABSOLUTE.test(each)))
      return;
    const depth = depthOf(ending);
    const [oldRoot, newRoot] = [path.split('/').slice(0, -depth), next.split('/').slice(0, -depth)];
    // The scan has nothing in the old checkout, and nothing beside the new one.
    const holdsAll = countIn(oldRoot) === 0 && countIn(newRoot) === countIn(newRoot.slice(0, 2));
    return holdsAll && areCheckouts(oldRoot, newRoot, depth) ? next : undefined;
  }

  const moves = new Map<string, string>();
  /** Of `/shop/a.js` and `/shop/web/a.js`, the shallower is the one that became `a.js`. */
  const depthByNewPath = new Map<string, number>();
  for (const path of [...new Set(before)].sort((a, b) => depthOf(a) - depthOf(b))) {
    const next = now.has(path) ? undefined : moveOf(path);
    if (next === undefined || depthOf(path) > (depthByNewPath.get(next) ?? Infinity)) continue;
    depthByNewPath.set(next, depthOf(path));
    moves.set(path, next);
  }
  return moves;
}

/** The known findings, with their files where the scan has them. Another category's are another project's. */
export function inCheckoutOf(
  known: Known[],
  paths: ReadonlySet<string>,
  categories: ReadonlySet<string>,
): Known[] {
  const mayMove = (each: Known) =>
    each.isCode && (each.categories.length === 0 || each.categories.some((name) => categories.has(name)));
  const moves = findMoves(
    known.filter(mayMove).map(({ location }) => location),
    paths,
  );
  return known.map((each) => {
    const location = mayMove(each) && moves.get(each.location);
    return location ? { ...each, location } : each;
  });
}
