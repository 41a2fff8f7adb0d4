import { anchorOfText } from '../../results/anchors.js';
import type { Draft } from '../../results/draft.js';
import { isWebUrl } from '../../results/file-path.js';
import { type Fields, listOf, objectOf, textOf } from '../../syntax/json-values.js';
import type { Files } from './files.js';

type Location = Omit<Draft, 'position' | 'tool'>;

/** Semgrep gives the same words for every fingerprint and snippet when nobody is logged in. */
const PLACEHOLDER = /^(?:requires login|n\/?a|none|null|unknown|redacted|0+)$/i;

const meaningful = (value: unknown): string | undefined => {
  const text = textOf(value);
  return text === undefined || PLACEHOLDER.test(text) ? undefined : text;
};

const physicalLocationsOf = (result: Fields): Fields[] =>
  listOf(result.locations).map((location) => objectOf(objectOf(location).physicalLocation));

export function snippetOf(result: Fields, region: 'region' | 'contextRegion'): string | undefined {
  return meaningful(objectOf(objectOf(physicalLocationsOf(result)[0]?.[region]).snippet).text);
}

export const purlOf = (result: Fields, files: Files): string | undefined =>
  files.purlAt(objectOf(physicalLocationsOf(result)[0]?.artifactLocation));

/** Where a result is, and what tells it from the other results of its rule there. */
export function locationOf(result: Fields, files: Files, message: string, snippet?: string): Location {
  const physical = physicalLocationsOf(result);
  const uris = physical.flatMap(({ artifactLocation }) => files.resolve(objectOf(artifactLocation)) ?? []);
  const request = objectOf(result.webRequest);
  const target = textOf(request.target);
  const url = target ?? uris[0] ?? files.resolve(objectOf(result.analysisTarget));
  const fingerprint = fingerprintOf(result);

  if (url === undefined) return { anchor: fingerprint ?? logicalNameOf(result) ?? anchorOfText(message) };
  if (url === target || isWebUrl(url)) {
    const pages = [...new Set([url, ...uris.filter(isWebUrl)])];
    return {
      scope: 'page',
      url,
      locations: pages.length > 1 ? pages : undefined,
      method: textOf(request.method),
      parameter: textOf(objectOf(result.properties).parameter),
      anchor: fingerprint,
    };
  }

  const region = objectOf(physical[0]?.region);
  return {
    scope: 'code',
    url,
    line: textOf(region.startLine),
    locations: placesOf(physical.slice(1), files),
    anchor: fingerprint ?? (snippet && anchorOfText(snippet)),
    order: { column: textOf(region.startColumn ?? region.charOffset ?? region.byteOffset), message },
  };
}

/** As `file:line`. */
const placesOf = (physical: Fields[], files: Files): string[] =>
  physical.flatMap(({ artifactLocation, region }) => {
    const [uri, line] = [files.resolve(objectOf(artifactLocation)), textOf(objectOf(region).startLine)];
    return uri === undefined ? [] : `${uri}${line && !isWebUrl(uri) ? `:${line}` : ''}`;
  });

/** The flaw is not there, but its message refers to them, as to where an input comes from. */
export function relatedPlacesOf({ relatedLocations }: Fields, files: Files): string {
  const physical = listOf(relatedLocations).map((location) => objectOf(objectOf(location).physicalLocation));
  return [...new Set(placesOf(physical, files))].join('\n');
}

function fingerprintOf({ fingerprints, partialFingerprints }: Fields): string | undefined {
  // Of several versions of a whole fingerprint, the oldest is the one that earlier reports have too.
  const [whole] = valuesByKey(objectOf(fingerprints));
  const partial = objectOf(partialFingerprints);
  const parts = valuesByKey(partial);
  // Parts may be anything: Gitleaks gives a commit's author and message.
  return (
    whole ??
    meaningful(partial.primaryLocationLineHash) ??
    (parts.length > 1 ? anchorOfText(parts.join()) : parts[0])
  );
}

const valuesByKey = (fields: Fields): string[] =>
  Object.keys(fields)
    .sort()
    .flatMap((key) => meaningful(fields[key]) ?? []);

function logicalNameOf({ locations }: Fields): string | undefined {
  const { fullyQualifiedName, name } = objectOf(listOf(objectOf(listOf(locations)[0]).logicalLocations)[0]);
  return textOf(fullyQualifiedName) ?? textOf(name);
}
