import { rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { jobEvent } from '@sortie/contracts';
import { makeTestFolder } from '@sortie/testing';
import { readReport } from './read-report.js';

test("a result's ids, package and former identity reach its event", async () => {
  const run = {
    tool: { driver: { name: 'Trivy', rules: [{ id: 'CVE-2030-1111' }] } },
    results: [
      {
        ruleId: 'CVE-2030-1111',
        level: 'error',
        message: {
          text: 'Package: alpha\nInstalled Version: 1.0.0\nVulnerability CVE-2030-1111\nSeverity: HIGH\nFixed Version: 1.0.1',
        },
        locations: [{ physicalLocation: { artifactLocation: { uri: 'package-lock.json' } } }],
      },
    ],
  };
  const folder = await makeTestFolder();
  const file = join(folder, 'report.sarif');
  await writeFile(file, JSON.stringify({ version: '2.1.0', runs: [run] }));
  const events = [];
  await readReport(file, { rules: { start: new URL('https://app.example/') } }, (event) =>
    events.push(event),
  );
  await rm(folder, { recursive: true });

  expect(jobEvent.parse(events[0]).finding).toMatchObject({
    vulnerabilityIds: ['CVE-2030-1111'],
    component: { name: 'alpha', version: '1.0.0', fixedVersion: '1.0.1' },
    formerly: { ruleId: 'CVE-2030-1111' },
  });
});
