import { Writable } from 'node:stream';
import { setImmediate } from 'node:timers/promises';
import { expect, jest, test } from '@jest/globals';
import { eventWriter } from './event-writer.js';

test('waits until the reader has taken the line', async () => {
  const write = jest.fn();
  const onWritten = jest.fn();
  const written = eventWriter(new Writable({ write }))({ type: 'progress', percent: 1 }).then(onWritten);

  await setImmediate();
  expect(onWritten).not.toHaveBeenCalled();

  const [line, , taken] = write.mock.calls[0];
  taken();
  await written;
  expect(String(line)).toBe('{"type":"progress","percent":1}\n');
});
