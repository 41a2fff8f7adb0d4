import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { parseTargetUrl } from './target-url.js';

test.each([
  ['example.com', 'https://example.com/'],
  ['  HTTPS://Example.COM:443/App/#top ', 'https://example.com/App/'],
  ['example.com.', 'https://example.com/'],
  ['//example.com/app', 'https://example.com/app'],
  ['host:8080', 'https://host:8080/'],
  ['example.com:80', 'http://example.com/'],
  ['localhost', 'http://localhost/'],
  ['app.localhost:3000/a?b=1', 'http://app.localhost:3000/a?b=1'],
  ['localhost:443', 'https://localhost/'],
  ['127.1:8080', 'http://127.0.0.1:8080/'],
  ['[::1]:3000', 'http://[::1]:3000/'],
  ['::1', 'http://[::1]/'],
  ['2001:db8::1', 'https://[2001:db8::1]/'],
  ['bücher.example/straße', 'https://xn--bcher-kva.example/stra%C3%9Fe'],
  ['my_service:8443', 'https://my_service:8443/'],
  ['example.com/go?to=https://other.example', 'https://example.com/go?to=https://other.example'],
])('%j is %s', (typed, href) => {
  expect(parseTargetUrl(typed).url?.href).toBe(href);
});

test.each([
  ['', 'host or URL'],
  ['/app', 'host or URL'],
  ['http:/example.com', 'host or URL'],
  ['3000', 'host or URL'],
  ['file:/etc/passwd', 'host or URL'],
  ['two words', 'host or URL'],
  ['a.example\nb.example', 'host or URL'],
  ['example.com:99999', 'host or URL'],
  ['javascript:alert(1)', 'host or URL'],
  ['example.com:0', 'port'],
  ['ftp://example.com', 'http or https'],
  ['admin:secret@example.com', 'password'],
  ['*.example.com', 'wildcards'],
  ['a.example,b.example', 'one host'],
  [`example.com/${'é'.repeat(400)}`, 'at most 2048'],
])('%j is refused, with the words "%s"', (typed, words) => {
  expect(parseTargetUrl(typed)).toEqual({ problem: expect.stringContaining(words) });
});

test('any text is refused or gives a URL that reads back as itself', () => {
  const typed = fc.oneof(
    fc.string({ unit: 'binary' }),
    fc.domain(),
    fc.webUrl({ authoritySettings: { withIPv6: true, withPort: true } }),
  );
  fc.assert(
    fc.property(typed, (text) => {
      const { url, problem } = parseTargetUrl(text);
      expect(url ? parseTargetUrl(url.href).url?.href : typeof problem).toBe(url ? url.href : 'string');
    }),
    { seed: 1, numRuns: 500 },
  );
});
