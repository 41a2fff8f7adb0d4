import { expect, test } from '@jest/globals';
import { routes } from '@sortie/contracts';
import fc from 'fast-check';
import { changedFilters, isFiltered, NO_FILTERS, readFilters, toRequest, toUrlChanges } from './filters';

const ID = '01900000-0000-7000-8000-000000000000';
const read = (query) => readFilters(new URLSearchParams(query));
const write = (filters) =>
  String(new URLSearchParams(Object.entries(toUrlChanges(filters)).filter(([, value]) => value)));

const WORDS = ['high', 'info', 'open', 'fixed', 'all', 'verified_fixed', 'true', ID];
const anyQuery = fc.dictionary(
  fc.constantFrom(...Object.keys(NO_FILTERS)),
  fc.oneof(
    fc.string({ unit: fc.constantFrom('a', ' ', ',', '&', '%', '+', 'é', '\0', '\n'), size: '+1' }),
    fc.subarray(WORDS).map((words) => words.join()),
    fc.constantFrom(...WORDS),
  ),
);
const forAnyFilters = (check) => fc.assert(fc.property(anyQuery.map(read), check), { seed: 1, numRuns: 300 });

test('a bare URL asks for the unresolved findings, and those filters add nothing to a URL', () => {
  expect(toRequest(read(''))).toEqual({ userStatus: ['open', 'in_progress'], includeArchived: false });
  expect(write(NO_FILTERS)).toBe('');
  expect(isFiltered(NO_FILTERS)).toBe(false);
});

test('asking for every status counts as a filter, and is kept in the URL', () => {
  const filters = { ...NO_FILTERS, status: [] };

  expect([write(filters), isFiltered(filters)]).toEqual(['status=all', true]);
  expect(toRequest(filters).userStatus).toBeUndefined();
});

test('unknown values are dropped, and the known ones beside them are kept', () => {
  expect(read('severity=dire,low,high,low&targetId=7&overdue=yes&presence=')).toEqual({
    ...NO_FILTERS,
    severity: ['high', 'low'],
  });
});

test('a new filter goes back to the first page, and leaves the open finding open', () => {
  const changes = toUrlChanges({ ...NO_FILTERS, severity: ['high', 'low'] });

  expect(changes).toMatchObject({ severity: 'high,low', page: undefined });
  expect(Object.keys(changes).sort()).toEqual([...Object.keys(NO_FILTERS), 'page'].sort());
});

test.each([{ needsReview: true }, { includeArchived: true }, { presence: ['verified_fixed'] }])(
  'turning on %j shows every status, and turning it off leaves the statuses alone',
  (change) => {
    expect(changedFilters(NO_FILTERS, change)).toEqual({ ...NO_FILTERS, ...change, status: [] });

    const [name] = Object.keys(change);
    const narrowed = { ...NO_FILTERS, ...change, status: ['fixed'] };
    expect(changedFilters(narrowed, { [name]: NO_FILTERS[name] }).status).toEqual(['fixed']);
  },
);

test('a pasted id is looked up whatever the filters would hide', () => {
  expect(toRequest(read({ q: ` ${ID} `, severity: 'low', overdue: 'true' }))).toEqual({
    q: ID,
    includeArchived: true,
  });
});

test('any filters survive being written to a URL and read back', () =>
  forAnyFilters((filters) => expect(read(write(filters))).toEqual(filters)));

test('whatever a URL holds, the API takes the request', () =>
  forAnyFilters((filters) => {
    const sent = Object.entries(toRequest(filters)).filter(([, value]) => value !== undefined);
    const query = Object.fromEntries(sent.map(([name, value]) => [name, String(value)]));
    expect(routes.findings.list.query.safeParse(query).error).toBeUndefined();
  }));

test('a search that is longer than the API takes is cut short', () => {
  expect(
    routes.findings.list.query.safeParse({ q: toRequest(read({ q: 'a'.repeat(5000) })).q }).error,
  ).toBeUndefined();
});
