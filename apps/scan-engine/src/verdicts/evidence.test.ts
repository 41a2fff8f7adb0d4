import { execFileSync } from 'node:child_process';
import { expect, test } from '@jest/globals';
import { curlStep } from './evidence.js';

test('a shell passes a URL through a step unchanged, whatever it holds', () => {
  const url = new URL("http://app.invalid/it's/$(echo)/';echo'?a=`echo`&b=$HOME|*");
  const printArguments = curlStep(url).replace('curl -sig', 'printf %s');
  expect(execFileSync('sh', ['-c', printArguments], { encoding: 'utf8' })).toBe(url.href);
});
