#!/usr/bin/env node
try {
  const { main } = await import('../dist/index.js');
  process.exitCode = await main(process.argv.slice(2));
} catch (error) {
  // Node would exit with 1 for a broken build, which a pipeline would read as findings.
  console.error(error);
  process.exitCode = 3;
}
