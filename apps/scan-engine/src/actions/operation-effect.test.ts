import { expect, test } from '@jest/globals';
import { effectOf } from './operation-effect.js';

const effect = (path, id, summary, description) => effectOf({ path, id, summary, description });

test.each([
  ['/users/v1', 'api_views.users.get_all_users'],
  ['/users/v1/_debug', 'api_views.users.debug', 'Retrieves all details for all users'],
  ['/imports/latest', 'ImportController_findLatest'],
  ['/repos/{owner}/{repo}/issues', 'repoListIssues'],
  ['/kubeconfig', 'getKubeconfig'],
  ['/refund/{id}', 'getRefund'],
  ['/jobs/{id}/retry-policy', '', 'This endpoint returns the retry policy'],
  ['/rates', 'rates', 'Daily rates', '<p>Returns the rate. Add a date to look back.</p>'],
  ['/gizmo/{id}', 'gizmo_retrieve'],
  ['/me', 'api_views.users.me', 'Retrieves currently authenticated user data'],
  ['/users/v1/{username}', 'api_views.users.get_by_username', 'Retrieves user by username'],
  ['/books/v1', 'api_views.books.get_all_books', 'Retrieves all books'],
  ['/books/v1/{title}', 'api_views.books.get_by_title', 'Retrieves book by title along with secret'],
  ['/health', 'health_health_get', 'Health'],
  ['/me', 'me', 'Current user'],
  ['/orders/{id}/items'],
  ['/'],
  ['/v2/pet/{id}'],
  ['/employee'],
  ['/transaction'],
  ['/movie'],
  ['/api/organization'],
  ['/configuration'],
  ['/membership/addresses'],
  ['/api/updates'],
  ['/search'],
])('%s (%s) reads', (...described) => {
  expect(effect(...described)).toBe('reads');
});

test.each([
  ['/setup', 'api_views.main.populate_db'],
  ['/data', 'getData', 'Creates and populates the database with dummy data'],
  ['/data', 'getData', 'Get data', 'Returns 200. Wipes every table first.'],
  ['/cart', 'getOrCreateCart'],
  ['/counter', '', 'Returns the count after incrementing it'],
  ['/fixtures', 'seed_fixtures_fixtures_get', 'Seed Fixtures'],
  ['/mail', 'sendemails'],
  ['/lists', 'createList'],
])('%s (%s) changes data', (...described) => {
  expect(effect(...described)).toBe('changes-data');
});

test.each([
  ['/createdb'],
  ['/reindex'],
  ['/backup'],
  ['/frobnicate'],
  ['/kick'],
  ['/sendemails'],
  ['/promote/{id}'],
  ['/konto/leeren'],
  ['/сброс'],
  ['/queues', 'drainQueues'],
  ['/database', '', 'Database initialisation'],
  ['/site', 'getSite', 'Build the site'],
  ['/visits', '', 'Check in a visitor'],
  // Verbs that are in no list.
  ['/orders/{id}/ship', 'shipOrder', 'Ship the order'],
  ['/orders/{id}/ship', 'shipOrder', 'Ship order', 'Returns the order.'],
  ['/orders/{id}/ship', 'shipOrder', '', 'Returns the order.'],
  ['/orders/{id}', '', '', 'Ships the order.'],
  ['/complete/{id}', 'completeTask'],
  ['/trash/{id}', 'trashPost'],
  ['/lists/{id}', 'trashList'],
  ['/withdraw/{amount}', 'withdraw'],
  ['/discard/{id}', 'discard'],
  ['/db/compress', 'compressDb'],
  ['/vacuum/tables', 'vacuumTables'],
  ['/nuke/{id}'],
  ['/loeschen/{id}'],
  ['/books/{id}/return'],
  ['/activation/{token}'],
  // The method, which frameworks write into every id, shows nothing.
  ['/backup', 'getBackup'],
  ['/nightly', 'nightly_nightly_get', 'Nightly'],
  ['/nightly', 'nightlyUsingGET'],
])('%s (%s) is not known to read', (...described) => {
  expect(effect(...described)).toBe('unknown');
});

test('an operation that only ever answers 201 changes data', () => {
  expect(effectOf({ path: '/tickets', statuses: ['201', '400'] })).toBe('changes-data');
});
