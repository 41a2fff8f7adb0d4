// Generates the Prisma client of the service in the current folder.
import { execFileSync } from 'node:child_process';

execFileSync('prisma', ['generate', '--no-hints'], {
  stdio: 'inherit',
  env: {
    ...process.env,
    CHECKPOINT_DISABLE: '1',
    // Any existing program stops Prisma downloading its schema engine, which `generate` never runs.
    PRISMA_SCHEMA_ENGINE_BINARY: process.execPath,
  },
});
