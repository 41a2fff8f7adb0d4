import { expect, test } from '@jest/globals';
import { Coverage } from './coverage.js';

const PAGE = 'https://a.example/s';
const TEST = { tool: 'zap', method: null, login: null };

function gap(finding, row, { preview = false } = {}) {
  const rows = [
    { ...TEST, rules: [{ ruleId: 'other' }, { ruleId: 'xss' }], urls: [PAGE], parameters: [], ...row },
  ];
  const sighting = { ...TEST, rule: 'xss', parameter: null, locations: [PAGE], ...finding };
  return new Coverage(rows, { scanUrl: 'https://a.example/', preview }).gapFor(sighting)?.reason;
}

test.each([
  [{}, {}],
  [{ method: 'GET' }, {}],
  [{ parameter: 'q' }, { parameters: ['id', 'q'] }],
  [{ locations: ['HTTPS://A.example:443/%73;jsessionid=1#top'] }, {}],
  [{ locations: ['/s?b=2&a=1', 'a.example/s?a=1&b=2'] }, { urls: [`${PAGE}?a=1&b=2`] }],
  [{ locations: [`${PAGE}?q=<b>`], parameter: 'q' }, { parameters: ['q'] }],
  [{ locations: ['the login page'] }, { urls: ['the login page'] }],
  [{ locations: [`${PAGE}?a=1&token=[redacted]`] }, { urls: [`${PAGE}?token=%5Bredacted%5D&a=1`] }],
  [{ locations: [`${PAGE}/[redacted]/a`] }, { urls: [`${PAGE}/[redacted]/a`] }],
  [{ locations: [`${PAGE};sessionid=[redacted]/a`] }, { urls: [`${PAGE};sessionid=[redacted]/a`] }],
])('%j is covered by %j', (finding, row) => {
  expect(gap(finding, row)).toBeUndefined();
});

test.each([
  [{}, { tool: 'nuclei' }],
  [{ rule: 'sqli' }, {}],
  [{ method: 'POST' }, {}],
  [{ parameter: 'q' }, {}],
  [{ parameter: 'q' }, { parameters: ['id'] }],
  [{}, { parameters: ['q'] }],
  [{}, { urls: ['https://a.example/S'] }],
  [{}, { urls: ['https://b.example/s'] }],
  [{}, { urls: ['https://a.example:8443/s'] }],
  [{ locations: [PAGE, `${PAGE}/2`] }, {}],
  [{ locations: [`${PAGE}/1`] }, { urls: [`${PAGE}/2`] }],
  [{ locations: [`${PAGE}?page=admin`] }, {}],
  [{ locations: ['a.example/s?page=admin'] }, {}],
  [
    { locations: [`${PAGE}?id=1`], parameter: 'id' },
    { urls: [`${PAGE}?id=2`], parameters: ['id'] },
  ],
  [{ locations: [`${PAGE}?token=[redacted]`] }, {}],
  [{ locations: [`${PAGE}?token=[redacted]&a=1`] }, { urls: [`${PAGE}?token=[redacted]&a=2`] }],
  [{ locations: [`${PAGE}/[redacted]`] }, { urls: [`${PAGE}/1`] }],
  [{ locations: [`${PAGE}/token=[redacted]`] }, { urls: [`${PAGE}/token=[redacted]`] }],
  [{ locations: ['https://[redacted].example/'] }, { urls: ['https://[redacted].example/'] }],
])('%j is not covered by %j', (finding, row) => {
  expect(gap(finding, row)).toBe('not_covered');
});

test('the login must be the same, either way round', () => {
  expect([gap({ login: 'admin' }, {}), gap({}, { login: 'admin' })]).toEqual(['other_login', 'other_login']);
});

test('a preview covers the same path on another origin', () => {
  expect(gap({}, { urls: ['http://localhost:3000/s'] }, { preview: true })).toBeUndefined();
  expect(gap({}, { urls: ['http://localhost:3000/t'] }, { preview: true })).toBe('not_covered');
});
