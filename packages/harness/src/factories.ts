export const aRunnerState = (fields = {}) => ({
  version: '1.0.0',
  containerEngine: 'process',
  configuredConcurrency: 2,
  ...fields,
});

/** A finding event. Its title is its rule too, so different titles are different findings. */
export const found = (title, fields = {}) => ({
  type: 'finding',
  finding: { title, ruleId: title, severity: 'medium', affectedUrl: 'https://app.example/', ...fields },
});

/** A coverage event for what `found` gives with the same title. */
export const covered = (ruleId, fields = {}) => ({
  type: 'coverage',
  rules: [{ ruleId }],
  urls: ['https://app.example/'],
  ...fields,
});

/** The titles in each of a scan's lists of changes, without the empty lists. */
export const titlesByChange = ({ scanId, counts, ...lists }) =>
  Object.fromEntries(
    Object.entries(lists).flatMap(([change, findings]) =>
      findings.length > 0 ? [[change, titlesOf(findings)]] : [],
    ),
  );

export const titlesOf = (findings) => findings.map(({ title }) => title);

export const UNKNOWN_ID = '01900000-0000-7000-8000-000000000000';
export const UUID_V7 = /^[\da-f]{8}-[\da-f]{4}-7[\da-f]{3}-[89ab][\da-f]{3}-[\da-f]{12}$/;
