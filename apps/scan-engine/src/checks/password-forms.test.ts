import { expect, test } from '@jest/globals';
import { pageAt, sightingsOf } from '../test-support/pages.js';
import { passwordForms } from './password-forms.js';

test.each([
  ['http://app.example/', '/enter', 1],
  ['http://app.example/', 'https://app.example/enter', 1],
  ['https://app.example/', 'http://app.example/enter', 1],
  ['https://app.example/', '/enter', 0],
  ['http://localhost:3000/', '/enter', 0],
])('a form on %s that submits to %s gives %i findings', (url, action, count) => {
  const page = pageAt(url, `<form method="post" action="${action}"><input type="PASSWORD"></form>`);
  expect(sightingsOf(passwordForms, page)).toHaveLength(count);
});
