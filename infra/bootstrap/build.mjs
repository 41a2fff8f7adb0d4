import { run } from './run.mjs';

const TURBO_OPTIONS = [
  '--cache=local:rw',
  // One compiler to a core: more of them only cost memory.
  '--concurrency=100%',
  // One run then reports every workspace that is broken.
  '--continue=dependencies-successful',
  '--output-logs=errors-only',
];

/** Compiles, and so type-checks, every workspace that turbo has not already built from the same sources. */
export async function build() {
  console.error('Building…');
  await run('turbo', ['run', 'build', ...TURBO_OPTIONS], {
    quiet: true,
    env: { TURBO_TELEMETRY_DISABLED: '1' },
  });
}
