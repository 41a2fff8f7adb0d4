// None of these is ever contacted as an address: see `receivers.ts`.

export const AWKWARD_TEXTS = [
  '',
  ' ',
  '\0',
  'a\0b',
  '\ud800',
  'a\udfffb',
  '\r\n',
  'a\r\nb: c',
  '\u202e\u200b\ufeff\uffff',
  '😀'.repeat(60),
  // Each grows when its case is changed, or when it is normalised.
  'İ'.repeat(63),
  'ﷺ'.repeat(200),
  '__proto__',
  'constructor',
  'toString',
  'null',
  '%',
  '%00',
  '%ED%A0%80',
  '%_\\',
  '\\u0000',
  '\'"`;--',
  '{a,"b"}',
  '$1 $& ${a}',
  '<b>&amp;</b> [a](b) | # *',
  '=1+1',
  '([*',
  '..',
  '//',
  'a:b',
  '[::1',
  'https://',
  'https://user:secret@app.example/',
  'https://app.example:99999/',
  'https://app.example/%zz/\0/\ud800?%#%',
  'https://xn--.example/',
  'file:///',
];

export const AWKWARD_DATES = [
  '0000-01-01',
  '0000-01-01T00:00:00+23:59',
  '0001-01-01T00:00:00Z',
  '1969-12-31T23:59:59Z',
  '2000-01-01',
  '2031-02-29',
  '2030-12-31T23:59:60Z',
  '2030-01-01T00:00:00.123456789012Z',
  '2030-01-01T24:00:00Z',
  '9999-12-31',
  '9999-12-31T23:59:59.999Z',
  '9999-12-31T23:59:59-23:59',
  '+275760-09-13T00:00:00.000Z',
];

export const AWKWARD_NUMBERS = [0, -1, 0.5, 5e-324, 2 ** 15, 2 ** 31, -(2 ** 31) - 1, 2 ** 53, 1e21, 1e308];

export const AWKWARD_IDS = [
  '00000000-0000-0000-0000-000000000000',
  'ffffffff-ffff-ffff-ffff-ffffffffffff',
  '01900000-0000-7000-8000-00000000000A',
];

/** JSON that `JSON.stringify` cannot write. It is put into the body as it is. */
export class RawJson {
  constructor(text) {
    this.text = text;
  }

  toString() {
    return this.text;
  }
}

const nested = (open, close, depth) => new RawJson(`${open.repeat(depth)}0${close.repeat(depth)}`);

export const WRONG_TYPES = [
  null,
  true,
  0,
  '',
  'text',
  [],
  [null],
  [[]],
  {},
  { toString: 0, valueOf: 0, length: 2 ** 32 },
  new RawJson('1e999'),
  new RawJson('-0'),
  new RawJson('{"__proto__":{"isPolluted":true}}'),
  new RawJson('{"constructor":{"prototype":{"isPolluted":true}}}'),
  nested('[', ']', 20_000),
  nested('{"a":', '}', 20_000),
];
