import { expect, test } from '@jest/globals';
import { migrationsOfThisRelease } from '@sortie/standalone';
import { storedFormats } from './support/stored-formats.js';
import { testUpgradesFrom } from './support/test-upgrades.js';

const formats = storedFormats();

test('the latest stored format has every migration: if not, run `npm run migration:store`', async () => {
  expect(formats.at(-1).migrations).toEqual(await migrationsOfThisRelease());
});

// The first crosses every later migration. The others are among the slow tests.
testUpgradesFrom(formats.slice(0, 1));
