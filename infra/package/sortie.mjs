#!/usr/bin/env node
// The `sortie` command of both packages. Unlike the rest it needs no build, so it is there to say what is wrong.
import '../bootstrap/require-node.mjs';
import { existsSync } from 'node:fs';

const program = new URL('../../dist/sortie.mjs', import.meta.url);

if (existsSync(program)) {
  await import(program.href);
} else {
  console.error(
    'This copy of Sortie was packed without being built. Pack or install it again with --ignore-scripts=false.',
  );
  process.exitCode = 2;
}
