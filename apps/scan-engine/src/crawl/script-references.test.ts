import { expect, test } from '@jest/globals';
import { urlsInScript } from './script-references.js';

const bases = {
  script: new URL('https://app.example/build/assets/index.js'),
  document: new URL('https://app.example/shop/'),
};

test.each([
  ['fetch(`/api/search?q=${q}`)', ['/api/search?q=1']],
  ['fetch(`/api/users/${id}/orders`)', ['/api/users/1/orders']],
  ['fetch(`${base}/api/a?q=${encode(q ?? "")}&n=${n}`)', ['/api/a?q=1&n=1']],
  ['fetch(`/api/a?${new URLSearchParams({ q })}`)', ['/api/a']],
  ['fetch(`/api/a${query}`)', ['/api/a']],
  ['`${admin ? "/a" : "/b"}`', ['/a', '/b']],
  ['fetch( "api/me" ); axios.get("me"); e.get(`v1/${id}`)', ['/shop/api/me', '/shop/me', '/shop/v1/1']],
  ['xhr.open("GET", "data.json")', ['/shop/data.json']],
  ['import("./Admin-b2.js"); import{a}from"../b.js"', ['/build/assets/Admin-b2.js', '/build/b.js']],
  ['d=["assets/Admin-b2.js"]', ['/build/assets/Admin-b2.js']],
  [
    '{"swaggerDoc": {"paths": {"/rebuild": {\n  "get": {"summary": "Rebuilds"}}}}, "url": "/docs"}',
    ['/docs'],
  ],
  ['map.get("key"); t="text/html"; n="Node.js"; m={"./src/a.js":1,"node_modules/a/b.js":2}', []],
])('%s names %j', (source, expected) => {
  expect(urlsInScript(source, bases, 100).map(({ url }) => url.pathname + url.search)).toEqual(expected);
});
