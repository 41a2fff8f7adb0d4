import type { Draft } from '../../results/draft.js';
import { type Library, libraryFinding } from '../../results/library-finding.js';
import { type Fields, textOf, textsOf } from '../../syntax/json-values.js';

const LIBRARY = /The identified library (.{1,200}?), version (\S{1,100}) is vulnerable/;

function libraryIn(text = ''): Library | undefined {
  const [, name, version] = LIBRARY.exec(text) ?? [];
  return name && version ? { name, version } : undefined;
}

/** Older reports put every library under one alert, which describes only one of them. */
export function withLibrary(
  draft: Draft,
  instance: Fields,
  otherInfo: string | undefined,
  isAlone: boolean,
): Draft {
  const own = libraryIn(otherInfo);
  const described = libraryIn(draft.description);
  const shown = textsOf([instance.evidence, instance.uri]).join(' ');
  const isDescribed = isAlone || (described !== undefined && shown.includes(described.version));
  if ('otherinfo' in instance)
    return libraryFinding(draft, own ?? (isDescribed ? described : undefined), textOf(otherInfo));
  return isDescribed ? libraryFinding(draft, own ?? described, otherInfo) : draft;
}
