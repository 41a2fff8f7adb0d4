import { expect, test } from '@jest/globals';
import { pageAt } from '../test-support/pages.js';
import { submissionsOf } from './form-submission.js';

test.each([
  ['<input type="submit" name="Submit" value="Submit"> Save it later', ['?q=sortie&Submit=Submit']],
  ['<input type="submit" name="go">', ['?q=sortie&go=Submit']],
  ['<button>Search</button>', ['?q=sortie']],
  [
    '<button name="in" value="teas">Teas</button><button name="in" value="pots">Pots</button>',
    ['?q=sortie&in=teas', '?q=sortie&in=pots'],
  ],
  ['<button name="go">Find</button><button name="x"><b>Delete</b></button>', ['?q=sortie&go=']],
  ['<input type="submit" name="x" value="Save changes">', ['?q=sortie']],
  ['<button name="do" value="send">OK</button>', ['?q=sortie']],
  ['<button name="x"><img alt="Buy now"></button>', ['?q=sortie']],
  ['<button name="x" formmethod="post">Go</button>', ['?q=sortie']],
  ['<button name="x" disabled>Go</button>', ['?q=sortie']],
])('submits a form with %s as %j', (buttons, queries) => {
  const [form] = pageAt('https://app.example/', `<form><input name="q">${buttons}</form>`).html.forms;
  expect(submissionsOf(form).map(({ search }) => search)).toEqual(queries);
});
