import { expect, test } from '@jest/globals';
import { pageAt, sightingsOf } from '../test-support/pages.js';
import { scriptIntegrity } from './script-integrity.js';

test.each([
  ['src="//cdn.other.co.uk/a.js"', 1],
  ['src="//cdn.other.co.uk/a.js" integrity=""', 1],
  ['src="//cdn.other.co.uk/a.js" integrity="sha384-abc"', 0],
  ['src="//static.example.co.uk/a.js"', 0],
  ['src="https://js.stripe.com/v3/"', 0],
])('<script %s> gives %i findings', (attributes, count) => {
  const page = pageAt('https://app.example.co.uk/', `<script ${attributes}></script>`);
  expect(sightingsOf(scriptIntegrity, page)).toHaveLength(count);
});
