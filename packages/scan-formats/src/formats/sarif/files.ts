import { isWebUrl, toFilePath } from '../../results/file-path.js';
import { type Fields, objectOf, textOf } from '../../syntax/json-values.js';

/** Bases may name each other in a circle. */
const MAX_BASE_DEPTH = 10;
const MAX_ROOTS = 100;
/** A base is repeated in every location that names it. */
const MAX_BASE_LENGTH = 2048;
const ABSOLUTE = /^(?:[/\\]|[a-z][a-z\d+.-]*:)/i;

const asFolder = (uri: string): string => (uri.endsWith('/') ? uri : `${uri}/`);

/** The outermost comes first. */
const foldersOf = (locations: unknown[]): string[] =>
  locations
    .flatMap((location) => textOf(objectOf(location).uri) ?? [])
    .filter((uri) => ABSOLUTE.test(uri) && !isWebUrl(uri))
    .map((uri) => asFolder(toFilePath(uri)))
    .sort((a, b) => a.length - b.length)
    .slice(0, MAX_ROOTS);

/** Resolves a run's artifact locations. Paths leave out where the code was checked out, which differs between runs. */
export class Files {
  readonly #roots: string[];

  constructor(
    private readonly artifacts: Fields[],
    private readonly bases: Fields,
    workingDirectories: unknown[] = [],
  ) {
    // A tool that ran at the top of a disk says nothing of where the code is.
    const workedIn = foldersOf(workingDirectories).filter((folder) => folder !== '/');
    this.#roots = [...foldersOf(Object.values(bases)), ...workedIn];
  }

  purlAt({ index }: Fields): string | undefined {
    return textOf(this.artifacts[Number(textOf(index))]?.purl);
  }

  /** A web URL, or a file's path. */
  resolve(artifactLocation: Fields): string | undefined {
    const location = textOf(artifactLocation.uri)
      ? artifactLocation
      : this.artifacts[Number(textOf(artifactLocation.index))];
    let uri = textOf(location?.uri);
    if (uri === undefined) return undefined;

    let baseId = textOf(location?.uriBaseId);
    for (let depth = 0; baseId && depth < MAX_BASE_DEPTH && !ABSOLUTE.test(uri); depth++) {
      const base = objectOf(this.bases[baseId]);
      const baseUri = textOf(base.uri)?.slice(0, MAX_BASE_LENGTH);
      if (baseUri === undefined || (ABSOLUTE.test(baseUri) && !isWebUrl(baseUri))) break;
      uri = asFolder(baseUri) + uri;
      baseId = textOf(base.uriBaseId);
    }
    if (isWebUrl(uri)) return uri;

    const path = toFilePath(uri);
    const root = this.#roots.find((folder) => path.startsWith(folder) && path !== folder);
    return path.slice(root?.length);
  }
}
