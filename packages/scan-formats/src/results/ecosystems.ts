import { posix } from 'node:path';

const byWord = (lists: Record<string, string>) =>
  new Map(Object.entries(lists).flatMap(([type, words]) => words.split(' ').map((word) => [word, type])));

/** Tools' names for the types of a purl. */
const BY_NAME = byWord({
  apk: 'alpine wolfi chainguard',
  cargo: 'crates.io rust rust-crate rustbinary',
  composer: 'packagist php php-composer composer-vendor',
  deb: 'debian ubuntu dpkg',
  gem: 'rubygems ruby bundler gemspec',
  generic: 'binary',
  golang: 'go go-module gomod gomodules gobinary golangdep',
  maven: 'java java-archive jenkins-plugin jar pom gradle sbt',
  npm: 'javascript js node.js node-pkg yarn pnpm bun',
  nuget: 'dotnet dotnet-core packages-props',
  pypi: 'python python-pkg pip pipenv poetry uv',
  rpm: 'redhat rhel centos rocky alma almalinux amazon amzn oracle fedora photon sles suse opensuse',
});

const BY_MANIFEST = byWord({
  cargo: 'Cargo.lock',
  composer: 'composer.json composer.lock',
  gem: 'Gemfile Gemfile.lock',
  golang: 'go.mod go.sum',
  maven: 'pom.xml build.gradle gradle.lockfile',
  npm: 'package.json package-lock.json yarn.lock pnpm-lock.yaml bun.lock',
  nuget: 'packages.config packages.lock.json',
  pypi: 'requirements.txt Pipfile Pipfile.lock pyproject.toml poetry.lock uv.lock',
});

/** As the type of a purl, where it has one. OSV and Snyk add the release, as in `Debian:12`. */
export function ecosystemNamed(given: string): string {
  const name = given.toLowerCase().replace(/:.*/s, '');
  return BY_NAME.get(name) ?? name;
}

export const ecosystemOfManifest = (path: string): string | undefined =>
  BY_MANIFEST.get(posix.basename(path));

/** Such a package is part of an image as a whole, whichever of its files gave it away. */
export const isSystemEcosystem = (ecosystem: string | undefined): boolean =>
  ['apk', 'deb', 'rpm', 'alpm', 'generic'].includes(ecosystem ?? '');

const LIBRARY_ECOSYSTEMS = new Set([
  ...BY_MANIFEST.values(),
  ...'cocoapods conan cran hackage hex pub swift'.split(' '),
]);

/** Not the opposite of `isSystemEcosystem`: a name that is not known may be a distribution's. */
export const isLibraryEcosystem = (ecosystem: string | undefined): boolean =>
  LIBRARY_ECOSYSTEMS.has(ecosystem ?? '');
