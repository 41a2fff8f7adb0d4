import type { EngineJob } from '@sortie/contracts';
import { maskText } from '@sortie/domain';

// A URL that acted is kept in the app's profile, so that it is requested once, and not once by every scan.

/** With these, the largest profile still fits its limit. */
const MAX_REMEMBERED = 30;
const MAX_PATH_LENGTH = 200;

/** Only the names of parameters are kept, since a value may be a secret. */
export function toRemembered(acted: readonly URL[]): string[] {
  const paths = acted.map(({ pathname, searchParams }) => {
    const names = new URLSearchParams(
      [...searchParams.keys()].map((name): [string, string] => [name, '']),
    ).toString();
    return names ? `${pathname}?${names}` : pathname;
  });
  return [...new Set(paths)]
    .filter((path) => path.length <= MAX_PATH_LENGTH && maskText(path) === path)
    .slice(0, MAX_REMEMBERED);
}

export const rememberedIn = ({ apps = [], target }: EngineJob): URL[] =>
  apps
    .flatMap(({ isCurrent, profile: { acted } }): unknown[] =>
      isCurrent && Array.isArray(acted) ? acted : [],
    )
    .flatMap((path) => (typeof path === 'string' ? (URL.parse(path, target.scanUrl) ?? []) : []));
