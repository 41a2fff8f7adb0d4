import { hash } from 'node:crypto';
import { expect, test } from '@jest/globals';
import { affects, fixOf, toLibrary } from './advisories.js';
import { Detector } from './detector.js';
import { compareReleases, versionIn } from './versions.js';

const flaw = (fields) => ({ below: '9.0.0', severity: 'low', ...fields });
const entry = (extractors) => ({ vulnerabilities: [flaw()], extractors });
const libraryWith = (...flaws) => toLibrary('Widgets', { vulnerabilities: flaws.map(flaw) });
const namesOf = ({ found }) => found.map(({ library, version }) => `${library.name} ${version}`);

test.each([
  ['3.5.0.min', '3.5.0'],
  ['3.5.0-9f3a1c', '3.5.0'],
  ['3.5.0-beta.2.min', '3.5.0-beta.2'],
  ['1.9.0b1', '1.9.0b1'],
  ['2.1.4a7f', undefined],
  ['5f3a9c', undefined],
  ['1699999', undefined],
])('reads %s as the version %s', (captured, version) => {
  expect(versionIn(captured)).toBe(version);
});

test('orders releases after their pre-releases, and by the value of each number', () => {
  const ordered = ['1.0RC2', '1.0.1', '1.9.0b1', '1.9.0-rc.1', '1.9.0-rc.1.1', '1.9', '1.9.0.1', '1.10.0'];
  expect(ordered.toReversed().sort(compareReleases)).toEqual(ordered);
  expect(compareReleases('1.9', '1.9.0')).toBe(0);
});

test('a range takes in its start, and neither its end nor what it excludes', () => {
  const [advisory] = libraryWith({ atOrAbove: '1.2.0', below: '2.0.0', excludes: ['1.5.0'] }).advisories;
  const versions = ['1.1.9', '1.2.0', '1.5.0', '2.0.0-rc.1', '2.0.0'];
  expect(versions.filter((version) => affects(advisory, version))).toEqual(['1.2.0', '2.0.0-rc.1']);
});

test('names a flaw as an imported package is named, or else by the feed', () => {
  const githubID = 'GHSA-aaaa-bbbb-cccc';
  const { advisories } = libraryWith(
    { identifiers: { githubID, CVE: ['CVE-2099-1'] } },
    { identifiers: { githubID, CVE: ['CVE-2099-2', 'CVE-2099-1'] } },
    { identifiers: { retid: '7', summary: 'Like CVE-2099-3' } },
    {},
  );
  expect(advisories.map(({ id }) => id)).toEqual([
    'CVE-2099-1',
    githubID,
    'retirejs/widgets/retid-7',
    'retirejs/widgets/below-9.0.0',
  ]);
});

test('names a fix only where no range of the flaw goes on', () => {
  const identifiers = { retid: '1' };
  const library = libraryWith(
    { below: '2.0.0', identifiers },
    { atOrAbove: '2.0.0', below: '2.1.0', identifiers },
    { below: '2.999.999' },
  );
  expect(library.advisories.map((advisory) => fixOf(library, advisory))).toEqual([
    '2.1.0',
    '2.1.0',
    undefined,
  ]);
});

test('tells a source by patterns, replacements and hashes', () => {
  const source = '/*!\r\n * A v1.2.3\r\n */ b={major:4,minor:5}';
  const detector = new Detector({
    a: entry({ filecontent: [String.raw`/\*!\n \* A v(§§version§§)`] }),
    b: entry({ filecontentreplace: [String.raw`/b=\{major:(\d),minor:(\d)/$1.$2.0/`] }),
    c: entry({ hashes: { [hash('sha1', source)]: '6.0.0' } }),
  });
  expect(namesOf(detector.inSource(source))).toEqual(['a 1.2.3', 'b 4.5.0', 'c 6.0.0']);
});

test.each([
  ['/js/widgets-1.2.3.min.js?v=9', ['widgets 1.2.3']],
  ['/widgets/1.2.3/widgets.js', ['widgets 1.2.3']],
  ['/widgets@1.2.3/index.js', ['widgets 1.2.3']],
  ['/js/my-widgets-1.2.3.js', []],
  ['/js/widgets-5f3a9c.js', []],
  ['/assets/1.2.3/widgets.js', []],
  ['/widgets@1.2/index.js', []],
])('tells %s as %j', (path, names) => {
  const filename = [String.raw`widgets-(§§version§§)(\.min)?\.js`];
  const uri = [String.raw`/(§§version§§)/widgets\.js`, '/widgets@(§§version§§)/'];
  const detector = new Detector({ widgets: entry({ filename, uri }) });
  expect(namesOf(detector.inUrl(new URL(path, 'https://cdn.invalid')))).toEqual(names);
});

test('gives up on a pattern that never ends or is invalid, and goes on with the rest', () => {
  const feed = {
    slow: entry({ filecontent: ['^(a+)+$'] }),
    broken: entry({ filecontent: ['(unclosed'] }),
    sound: entry({ filecontent: ['v(§§version§§)'] }),
  };
  const detection = new Detector(feed, { patternMs: 300, textMs: 60_000 }).inSource(
    `${'a'.repeat(99)} v1.0.0`,
  );
  expect(namesOf(detection)).toEqual(['sound 1.0.0']);
  expect(detection.unsearched.map(({ name }) => name)).toEqual(['slow', 'broken']);
});
