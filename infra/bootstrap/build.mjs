import { run } from './run.mjs';

const TURBO_OPTIONS = [
  '--cache=local:rw',
  // One compiler to a core: more of them only cost memory.
  '--concurrency=100%',
  // One run then reports every workspace that is broken.
  '--continue=dependencies-successful',
  '--output-logs=errors-only',
];

/**
 * Compiles, and so type-checks, what turbo has not already built from the same sources.
 *
 * @param {string} [workspace] Just this one and what it depends on.
 */
export async function build(workspace) {
  console.error('Building…');
  await run('turbo', ['run', 'build', ...TURBO_OPTIONS, ...(workspace ? [`--filter=${workspace}`] : [])], {
    quiet: true,
    env: { TURBO_TELEMETRY_DISABLED: '1' },
  });
}
