// Preloaded into the tools and tests. They end too soon to repay most of what V8 would spend on optimising
// their code, so it is told to wait until a function has run about thirty times as long as usual.

// The flag is particular to Node 20, and a later V8 would complain of it.
if (process.versions.node.startsWith('20.')) {
  process.getBuiltinModule('node:v8').setFlagsFromString('--interrupt-budget=2000000');
}
