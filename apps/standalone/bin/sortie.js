#!/usr/bin/env node
try {
  const args = process.argv.slice(2);
  // The bundle loads in half the time, but leaves out the services, which find their files by relative paths.
  const needsServices =
    args[0] === 'up' || (args[0] === 'admin' && args.some((arg) => arg === 'backup' || arg === 'restore'));
  /** @type {unknown} */
  const program = await import(needsServices ? '../dist/main.js' : '../dist/sortie.mjs');
  const { main } = /** @type {typeof import('../dist/main.js')} */ (program);
  process.exitCode = await main(args);
} catch (error) {
  // Node would exit with 1 for a broken build, which a pipeline would read as findings.
  console.error(error);
  process.exitCode = 3;
}
