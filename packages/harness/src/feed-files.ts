// Small advisory feeds, in the layout that each is published in.

export const kevFile = (cves, date = '2026-03-02') =>
  JSON.stringify({
    dateReleased: `${date}T15:00:00.1234Z`,
    vulnerabilities: cves.map((cveID) => ({ cveID, dateAdded: '2026-02-01' })),
  });

/** Each row is `[cve, score, percentile]`. */
export const epssFile = (rows, date = '2026-03-03') =>
  [`#model_version:v1,score_date:${date}T12:00:00Z`, 'cve,epss,percentile', ...rows, ''].join('\n');

export const retireJsFile = () =>
  JSON.stringify({
    widgets: {
      vulnerabilities: [
        { atOrAbove: '1.0.0', below: '1.4.2', severity: 'high', identifiers: { retid: '1' } },
      ],
      extractors: { filename: ['widgets-(§§version§§)\\.js'], func: ['window.widgets.version'] },
    },
  });

export const aFileOfEachFeed = (cve = 'CVE-2026-1001') => ({
  kev: kevFile([cve]),
  epss: epssFile([[cve, 0.5, 0.97]]),
  retirejs: retireJsFile(),
});
