import { expect, test } from '@jest/globals';
import { readSettings, setting } from './settings.js';

const shape = {
  PORT: setting.integer(1, 9).default(8),
  TOKEN: setting.secret(),
  URL: setting.url('redis').optional(),
};

test('blank values count as unset, and stray spaces are dropped', () => {
  const TOKEN = 't'.repeat(32);
  expect(readSettings(shape, { PORT: '', TOKEN: ` ${TOKEN}\n`, URL: ' ' })).toEqual({ PORT: 8, TOKEN });
});

test('one sentence names every setting at fault, and quotes no value', () => {
  expect(() => readSettings(shape, { PORT: '10', URL: 'http://me:secret@host' })).toThrow(
    /^PORT must be a whole number from 1 to 9; TOKEN is not set; URL must be a URL that starts with redis:\/\/\.$/,
  );
});
