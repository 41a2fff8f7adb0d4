import { expect, test } from '@jest/globals';
import { pageAt, sightingsOf } from '../test-support/pages.js';
import { mixedContent } from './mixed-content.js';

const UPGRADE = '<meta http-equiv="content-security-policy" content="upgrade-insecure-requests">';

test.each([
  ['<link rel="Stylesheet" href="http://a.example/s.css?key=1">', ['<link> loads http://a.example/s.css']],
  ['<base href="http://a.example/"><img src="i.png">', ['<img> loads http://a.example/i.png']],
  ['<a href="http://a.example/"></a><link rel="canonical" href="http://a.example/">', []],
  ['<script src="http://localhost:3000/s.js"></script>', []],
  ['<!-- <img src="http://a.example/i.png"> -->', []],
  [`${UPGRADE}<img src="http://a.example/i.png">`, []],
])('%s gives %j', (body, expected) => {
  const sightings = sightingsOf(mixedContent, pageAt('https://app.example/', body));
  expect(sightings.map(({ evidence }) => evidence)).toEqual(expected);
});
