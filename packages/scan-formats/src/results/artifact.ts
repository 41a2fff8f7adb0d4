import type { Draft } from './draft.js';
import { toFilePath } from './file-path.js';

/** Where a tool found a package. */
export interface PackagePlace {
  /** The container image, as the tool names it, with any tag or digest. */
  image?: string;
  /** The lock file, manifest or installed file: within the image, if there is one. */
  path?: string;
}

/** A package's own files, and the databases of system packages. They move when it is upgraded, or say nothing. */
const INSTALLED_FILE =
  /(?:^|\/)(?:node_modules|lib\/(?:apk|dpkg|rpm|sysimage))\/|\.(?:dist|egg)-info(?:\/|$)|\.(?:[ejw]ar|gemspec|egg|whl)(?:[/:!]|$)/;

/** Without its tag and digest, which differ between builds. An image that has only an id is just `image`. */
export function imageName(image: string): string {
  const name = image.replace(/@\w+:[\da-f]+$/, '').replace(/:[\w.-]+$/, '');
  return /^(?:sha256|[\da-f]{12,64})$/.test(name) ? 'image' : name;
}

/** The artifact is the finding's location, and stays the same from one version or build to the next. */
export function artifactOf(place: PackagePlace, version?: string): Pick<Draft, 'url' | 'locations'> {
  const { image } = place;
  const path = place.path && toFilePath(place.path);
  const isInstalled = INSTALLED_FILE.test(path ?? '');
  if (image === undefined) {
    const url = isInstalled && version ? path?.replaceAll(version, '{version}') : path;
    return { url, locations: path && path !== url ? [path] : undefined };
  }

  const inside = path ? `/${path.replace(/^\//, '')}` : '';
  return { url: imageName(image) + (isInstalled ? '' : inside), locations: [image + inside] };
}
