#!/usr/bin/env node
try {
  // The bundle loads in half the time of the hundreds of modules that it holds.
  /** @type {unknown} */
  const bundle = await import(import.meta.resolve('../dist/sortie.mjs'));
  const { runCli } = /** @type {typeof import('../dist/run-cli.js')} */ (bundle);
  process.exitCode = await runCli(process.argv.slice(2));
} catch (error) {
  // Node would exit with 1 for a broken build, which a pipeline would read as findings.
  console.error(error);
  process.exitCode = 3;
}
