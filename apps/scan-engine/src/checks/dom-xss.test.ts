import { expect, test } from '@jest/globals';
import { startDemoTarget } from '@sortie/demo-target';
import { inputsOf, mayBeTried, withValue } from '../browser/url-inputs.js';
import { mayReadUrl } from '../crawl/url-readers.js';
import { testWithBrowser } from '../test-support/browser.js';
import { scan } from '../test-support/engine.js';
import { memoryOf, verdictOf } from '../test-support/known-findings.js';

test.each([
  ['box.innerHTML = location.hash', true],
  ['new URL(window.location).searchParams', true],
  ['const { search } = location;', true],
  ['document.URL.split("?")', true],
  ['if (location.href == last) return', true],
  ['import { start } from "./app.js"', true],
  ['location.href = "/home"; location.reload()', false],
  ['showLocation(shop.allocation); // an important import of tea', false],
])('whether %j may read its URL is %s', (code, expected) => expect(mayReadUrl(code)).toBe(expected));

test("a view's inputs are its query, its fragment and the parts of its route, but none that acts", () => {
  const namesAt = (path, asked = {}) =>
    inputsOf(new URL(path, 'http://app.test'), { query: [], fragment: [], ...asked }).map(({ name }) => name);

  expect(namesAt('/?a=1#top', { query: ['b'], fragment: ['c'] })).toEqual(['a', 'b', '#', '#c=']);
  expect(namesAt('/#!/notes/7?tab=all')).toEqual(['#', '#!/notes/', '#!/notes/7?tab=']);
  expect(namesAt('/#/notes', { fragment: ['delete'] })).toEqual(['#', '#/']);
  expect(mayBeTried({ url: new URL('http://app.test/?a=1'), name: 'b' })).toBe(false);
});

test('a value goes last in the query, and arrives whichever way it is decoded', () => {
  const value = `a"' b=c></d>`;
  const { search, searchParams } = withValue(
    { url: new URL('http://app.test/?q=1&r=%7E'), name: 'q' },
    value,
  );
  expect([decodeURI(search), searchParams.get('q')]).toEqual([`?r=~&q=${value}`, value]);
});

testWithBrowser(
  'it is found in the demo and not in its twin, and only a browser shows it to be fixed',
  async () => {
    const demo = await startDemoTarget({ areas: ['labels'] });
    try {
      const start = `${demo.url}/labels/`;
      const result = await scan(start, { browser: true });
      expect(
        result.findingsOf('dom-xss').map(({ affectedUrl, parameter }) => [affectedUrl, parameter]),
      ).toEqual([
        [`${start}?tea=1`, 'tea'],
        [start, '#/gift?to='],
      ]);
      const twin = {
        ruleId: 'dom-xss',
        method: 'GET',
        affectedUrl: `${start}plain`,
        parameter: '#/gift?to=',
      };
      expect(result.covers(twin)).toBe(true);

      const { apps, findings: known } = memoryOf(result);
      const findings = known.filter(({ ruleId }) => ruleId === 'dom-xss');
      const retest = async (browser = true) => {
        const again = await scan(start, { isRetest: true, findings, apps, browser });
        return findings.map((finding) => verdictOf(again, finding));
      };
      demo.setWeakness('labels-dom-xss', false);
      expect(await retest()).toEqual(['fixed', 'fixed']);
      expect(await retest(false)).toEqual(['inconclusive', 'inconclusive']);
      demo.setBroken('/labels/label.js');
      expect(await retest()).toEqual(['inconclusive', 'inconclusive']);
    } finally {
      await demo.close();
    }
  },
);
