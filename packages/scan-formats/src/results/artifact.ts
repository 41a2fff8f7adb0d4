import { posix } from 'node:path';
import type { Draft } from './draft.js';
import { toFilePath } from './file-path.js';

/** What a tool was pointed at. It has neither part where that was a checkout, whose path differs between runs. */
export interface Scanned {
  /** The container image, as the tool names it, with any tag or digest. */
  image?: string;
  /** From `toFolder`. */
  folder?: string;
}

/** Where a tool found a package. */
export interface PackagePlace extends Scanned {
  /** The lock file, manifest or installed file: within the image or the folder, if there is one. */
  path?: string;
}

/** How Grype, Snyk and Skopeo say where an image is kept. `registry:5000/shop` names a host instead. */
const TRANSPORT = /^(?:docker|podman|containerd|registry|oci)(?:-archive|-daemon|-dir)?:(?!\d+\/)(?:\/\/)?/;
const DOCKER_HUB = /^(?:(?:index\.|registry-1\.)?docker\.io\/)?(?:library\/)?/;
const IMAGE_ARCHIVE = /\.(?:tar|tar\.gz|tgz)$/;
export const UNNAMED_IMAGE = 'image';

const SYSTEM_DATABASE = /(?:^|\/)(?:(?:var|usr)\/)?lib\/(?:apk|dpkg|rpm|sysimage)\//;
/** A package's own files, by its ecosystem. They move when it is upgraded. */
const INSTALLED_FILES = Object.entries({
  npm: /(?:^|\/)node_modules\//,
  pypi: /\.(?:dist-info|egg-info|egg|whl)(?:\/|$)/,
  maven: /\.(?:[ejw]ar|[hj]pi)(?:[/:!]|$)/,
  gem: /\.gemspec$/,
});
const ARCHIVE_VERSION =
  /(?<=[-_])v?\d{1,9}(?:\.\d{1,9}){1,4}(?:[-.]\w{1,20})??(?=\.(?:[ejw]ar|tar|tgz|zip)\b)/g;
const BILL_OF_MATERIALS = /\.(?:json|xml|cdx|spdx|sbom)$/;
/** What follows it may name a module or a platform, as in `shop_1.2_linux_arm64.sbom.json`. */
const BILL_VERSION =
  /(?<=^|[-_@:])v?\d{1,9}(?:\.\d{1,9}){1,4}(?:-(?:snapshot|(?:alpha|beta|rc)(?:\.?\d{1,9})?))?(?=[-_.])/gi;
const ANY_VERSION = '{version}';

function withoutBillVersion(path: string): string {
  if (!BILL_OF_MATERIALS.test(path)) return path;
  const start = path.lastIndexOf('/') + 1;
  return path.slice(0, start) + path.slice(start).replace(BILL_VERSION, ANY_VERSION);
}

/** Without its tag and digest, which differ between builds. An image that has only an id is just `image`. */
export function imageName(image: string): string {
  // Trivy names an image after the bill of materials that it read in its place.
  if (BILL_OF_MATERIALS.test(image)) return withoutBillVersion(posix.basename(image));
  const untagged = image.replace(/@\w+:[\da-f]+$/, '').replace(/:[\w.-]+$/, '');
  const name = untagged.replace(TRANSPORT, '').replace(DOCKER_HUB, '');
  if (/^(?:sha256|[\da-f]{12,64})$/.test(name)) return UNNAMED_IMAGE;
  return IMAGE_ARCHIVE.test(name) ? posix.basename(name).replace(ARCHIVE_VERSION, ANY_VERSION) : name;
}

/** An image that was scanned from an archive, or by its id, is better known by its first tag. */
export function namedImage(given: string | undefined, [tag]: string[]): string | undefined {
  const isNamed = given !== undefined && !IMAGE_ARCHIVE.test(given) && imageName(given) !== UNNAMED_IMAGE;
  return isNamed ? given : (tag ?? given);
}

/** The folder, file or repository that was scanned, unless its name says only where the code was checked out. */
export function toFolder(given: string | undefined): string | undefined {
  if (given === undefined) return undefined;
  const remote = /^(?:https?|ssh|git):\/\/(?:[^/]*@)?([^?#]+)/i.exec(given)?.[1];
  const path = toFilePath(remote?.replace(/\.git\/?$/, '') ?? given).replace(/\/$/, '');
  if (/^(?:\.{0,2}(?:\/|$)|~\/|[A-Z]:)/.test(path)) return undefined;
  return withoutBillVersion(path).replace(ARCHIVE_VERSION, ANY_VERSION);
}

export const categoryOf = ({ image, folder }: Scanned): string | undefined =>
  image === undefined ? folder : imageName(image);

/** The ecosystem whose packages are installed as such a file. */
export const ecosystemInstalledAt = (path: string): string | undefined =>
  INSTALLED_FILES.find(([, pattern]) => pattern.test(path))?.[0];

/** Where a file is that stays in its place from one build to the next. */
export function fileIn({ image, folder, path: given }: PackagePlace): Pick<Draft, 'url' | 'locations'> {
  const path = given && toFilePath(given);
  if (image === undefined) return { url: within(folder, path) };
  const inside = path ? `/${path.replace(/^\//, '')}` : '';
  return { url: imageName(image) + inside, locations: [image + inside] };
}

/** The artifact is the finding's location, and stays the same from one version or build to the next. */
export function artifactOf(
  place: PackagePlace,
  { name, version, isSystem = false }: { name?: string; version?: string; isSystem?: boolean } = {},
): Pick<Draft, 'url' | 'locations'> {
  const file = fileIn(place);
  const path = toFilePath(place.path ?? '');
  const isOwnFile = ecosystemInstalledAt(path) !== undefined || isNamedFor(path, name, version);
  if (place.image !== undefined) {
    const isInstalled = isSystem || isOwnFile || SYSTEM_DATABASE.test(path);
    return isInstalled ? { ...file, url: imageName(place.image) } : file;
  }

  const [root = ''] = path.split(SYSTEM_DATABASE, 1);
  const stable = isOwnFile ? withoutVersions(path, version) : withoutBillVersion(root);
  if (stable === path || stable === '') return file;
  return { url: within(place.folder, stable), locations: file.url ? [file.url] : undefined };
}

const isNamedFor = (path: string, name?: string, version?: string): boolean =>
  Boolean(name && version) && ['-', '-v', '@'].some((joint) => path.includes(`${name}${joint}${version}`));

/** Which package a copy lies under in `node_modules` changes with the others' versions. */
function withoutVersions(path: string, version: string | undefined): string {
  const hoisted = path.replace(/(?<=(?:^|\/)node_modules)\/.*/s, '');
  return (version ? hoisted.replaceAll(version, ANY_VERSION) : hoisted).replace(ARCHIVE_VERSION, ANY_VERSION);
}

/** A tool that scanned one file gives that file's name again as the path. */
function within(folder: string | undefined, path: string | undefined): string | undefined {
  if (folder === undefined || !path) return folder ?? path;
  return `/${folder}`.endsWith(`/${path}`) ? folder : posix.join(folder, path);
}
