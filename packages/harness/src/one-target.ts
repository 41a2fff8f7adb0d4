import { beforeEach } from '@jest/globals';

/** Gives each test an account of its own, with one target, and short cuts for scanning it by script. */
export function useOneTarget(platform, targetFields = {}) {
  const own = {
    start: (fields) => own.account.runningJob({ target: own.target, runner: own.runner, ...fields }),
    scan: (events, fields) =>
      own.account.completedJob(events, { target: own.target, runner: own.runner, ...fields }),
    states: () => own.account.states(own.target),
    finding: (title) => own.account.finding(own.target, title),
    update: (title, triage) => own.account.update(own.target, title, triage),
    import: (...args) => own.account.import(own.target, ...args),
  };
  beforeEach(async () => {
    own.account = await platform.newAccount();
    own.target = await own.account.newTarget({ domain: 'app.example', ...targetFields });
    own.runner = await own.account.newRunner({ concurrency: 10 });
  });
  return own;
}
