import { expect, test } from '@jest/globals';
import { pageAt } from '../test-support/pages.js';
import { submissionsOf } from './form-submission.js';

const sentBy = (markup) =>
  submissionsOf(pageAt('https://app.example/', markup).html.forms[0]).flatMap(({ url, mayAct }) =>
    mayAct ? [] : url.search,
  );

test.each([
  ['<input type="submit" name="Submit" value="Submit"> Save it later', ['?q=sortie&Submit=Submit']],
  ['<input type="submit" name="go">', ['?q=sortie&go=Submit']],
  ['<button>Search</button>', ['?q=sortie']],
  [
    '<button name="in" value="teas">Find teas</button><button name="in" value="pots">Find pots</button>',
    ['?q=sortie&in=teas', '?q=sortie&in=pots'],
  ],
  ['<button name="go">Suchen</button><button name="x"><b>Delete</b></button>', ['?q=sortie&go=']],
  ['<button name="go">Find</button><button name="x">Poista</button>', ['?q=sortie&go=']],
  ['<input type="submit" name="x" value="Update">', ['?q=sortie']],
  ['<button name="do" value="send">OK</button>', ['?q=sortie']],
  ['<button name="x"><img alt="Buy now"></button>', ['?q=sortie']],
  ['<button name="x" formmethod="post">Go</button>', ['?q=sortie']],
  ['<button name="x" disabled>Go</button>', ['?q=sortie']],
])('submits a search with %s as %j', (buttons, queries) => {
  expect(sentBy(`<form><input name="q">${buttons}</form>`)).toEqual(queries);
});

test.each([
  ['<form><input name="id"><input type="submit" name="x">', ['?id=sortie&x=Submit']],
  ['<form><input name="id"><button name="x"><i class="bin"></i></button>', ['?id=sortie']],
  ['<form><input name="id"><button name="x">Tallenna</button>', ['?id=sortie']],
  ['<form><textarea name="note"></textarea><input type="submit" name="x">', ['?note=sortie']],
  ['<h2>Add a tea</h2><form><input name="id"><input type="submit" name="x">', ['?id=sortie']],
  ['<form><input type="hidden" name="id" value="7"><button name="x">OK</button>', ['?id=7']],
  ['<form><input name="id"><button>Save</button>', []],
  ['<form><input name="id"><input type="submit" name="x" value="Change">', []],
  ['<form><input name="id"><button name="x">Löschen</button>', []],
  ['<form onsubmit="return confirm(1)"><input name="id"><button name="x">Go</button>', []],
])('submits %s as %j', (markup, queries) => {
  expect(sentBy(markup)).toEqual(queries);
});
