import type { Framework } from '../frameworks/framework.js';
import { meanOf, rounded } from '../numbers.js';
import { coverageOf, type FrameworkResult, meanScoreOf } from './assess.js';
import { addSetAside } from './findings.js';

/** Takes each target's results. Every target weighs the same, however many controls were tested on it. */
export function overviewOf(frameworks: readonly Framework[], targets: readonly FrameworkResult[][]) {
  const results = targets.flat();
  const tested = targets.filter((ofTarget) => ofTarget.some(({ isTested }) => isTested));
  return {
    overallScore: rounded(meanOf(tested.map(meanScoreOf))),
    coverage: rounded(coverageOf(results)),
    targetCount: targets.length,
    frameworks: frameworks.map((framework) => acrossTargets(framework, results)),
  };
}

function acrossTargets({ id, name, controls }: Framework, all: FrameworkResult[]) {
  const results = all.filter(({ frameworkId }) => frameworkId === id);
  const onSomeTarget = (outcome: keyof FrameworkResult['controlIds']) =>
    new Set(results.flatMap(({ controlIds }) => controlIds[outcome]));
  const failing = onSomeTarget('failing');
  const notPassing = new Set([...failing, ...onSomeTarget('unresolved')]);
  return {
    frameworkId: id,
    name,
    score: rounded(meanScoreOf(results)),
    coverage: rounded(coverageOf(results)),
    isTested: results.some(({ isTested }) => isTested),
    setAside: addSetAside(results.map(({ setAside }) => setAside)),
    passingControls: [...onSomeTarget('passing')].filter((controlId) => !notPassing.has(controlId)).length,
    failingControls: failing.size,
    totalControls: controls.length,
    criticalGaps: onSomeTarget('criticalGaps').size,
  };
}
