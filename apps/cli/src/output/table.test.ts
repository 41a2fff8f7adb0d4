import { expect, it } from '@jest/globals';
import picocolors from 'picocolors';
import { formatFields, formatTable } from './table.js';

const ID = '01900000-0000-7000-8000-000000000000';
const styleOf = (width) => ({ colors: picocolors.createColors(false), width });
const rowAt = (width) =>
  formatTable(['x'.repeat(99)], { ID: () => ID, NAME: (name) => name }, styleOf(width)).split('\n')[1];

it('cuts the widest column to fit, and never an id', () => {
  expect(rowAt(200)).toBe(`${ID}  ${'x'.repeat(99)}`);
  expect(rowAt(80)).toBe(`${ID}  ${'x'.repeat(41)}…`);
  expect(rowAt(20)).toContain(ID);
});

it('gives each value of a field a line, and leaves out empty fields', () => {
  const fields = { Hosts: ['a', 'b\nc'], Unused: null, Tags: '', Scans: 0 };
  expect(formatFields(fields, styleOf(80))).toBe('Hosts  a\n       b c\nScans  0');
});
