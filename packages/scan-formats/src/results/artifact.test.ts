import { expect, test } from '@jest/globals';
import { artifactOf, imageName, namedImage, toFolder } from './artifact.js';

test.each([
  ['acme/shop:1.2', 'acme/shop'],
  ['registry.test:5000/shop:1.2@sha256:0a1b', 'registry.test:5000/shop'],
  ['registry:5000/shop', 'registry:5000/shop'],
  ['registry:2', 'registry'],
  ['registry:acme/shop:2', 'acme/shop'],
  ['docker.io/library/alpine:3', 'alpine'],
  ['docker-archive:/tmp/build-81/shop-1.2.3.tar', 'shop-{version}.tar'],
  ['sha256:0a1b2c3d4e5f', 'image'],
  ['0a1b2c3d4e5f', 'image'],
  ['/ci/81/shop-1.2.3.cdx.json', 'shop-{version}.cdx.json'],
])('the image %s is %s', (given, name) => {
  expect(imageName(given)).toBe(name);
});

test('an archive or an id gives way to a tag', () => {
  const given = ['out.tar', '0a1b2c3d4e5f', undefined, 'till:2'];
  expect(given.map((name) => namedImage(name, ['shop:1']))).toEqual(['shop:1', 'shop:1', 'shop:1', 'till:2']);
});

test.each([
  ['.', undefined],
  ['./', undefined],
  ['../shop', undefined],
  ['/home/ci/build-81', undefined],
  ['C:\\build', undefined],
  ['./services/till/', 'services/till'],
  ['.github', '.github'],
  ['dist/shop-1.2.3.cdx.json', 'dist/shop-{version}.cdx.json'],
  ['shop_v1.2-rc.1_arm64.sbom.json', 'shop_{version}_arm64.sbom.json'],
  ['dist/shop-1.2.0-SNAPSHOT.war', 'dist/shop-{version}.war'],
  ['https://ci:b3arer5ecret@git.test/acme/shop.git', 'git.test/acme/shop'],
])('the scanned folder %s is %s', (given, folder) => {
  expect(toFolder(given)).toBe(folder);
});

test.each([
  [{ image: 'shop:1' }, 'shop'],
  [{ image: 'shop:1', path: '/lib/apk/db/installed' }, 'shop'],
  [{ image: 'shop:1', path: 'opt/menu-v2.0/package.json' }, 'shop'],
  [{ image: 'shop:1', path: 'app/lib/other.jar' }, 'shop'],
  [{ image: 'shop:1', path: 'app/yarn.lock' }, 'shop/app/yarn.lock'],
  [{ path: 'v2.0/package-lock.json' }, 'v2.0/package-lock.json'],
  [{ path: 'shop-1.2.spdx.json' }, 'shop-{version}.spdx.json'],
  [{ path: 'v2.0/yarn.lock' }, 'v2.0/yarn.lock'],
  [{ path: 'web/node_modules/a/node_modules/menu/package.json' }, 'web/node_modules'],
  [{ path: 'shop-7.1.war/lib/menu-2.0.jar' }, 'shop-{version}.war/lib/menu-{version}.jar'],
  [{ path: 'acme/shop/var/lib/dpkg/status' }, 'acme/shop'],
  [{ folder: 'web', path: 'yarn.lock' }, 'web/yarn.lock'],
  [{ folder: 'web/yarn.lock', path: 'yarn.lock' }, 'web/yarn.lock'],
  [{ folder: 'lib/menu-{version}.jar', path: 'menu-2.0.jar' }, 'lib/menu-{version}.jar'],
])('the artifact of a package at %j is %s', (place, url) => {
  expect(artifactOf(place, { name: 'menu', version: '2.0' }).url).toBe(url);
});
