import { useConsole } from '../support/console.js';
import { found } from '@sortie/harness/factories';
import { useOneTarget } from '@sortie/harness/one-target';
import { usePlatform } from '@sortie/harness/platform';
import { testWithBrowser } from '@sortie/harness/reports';
import { expect } from '@jest/globals';

const platform = usePlatform({}, { also: ['scheduler', 'reporting'] });
const { signedIn } = useConsole(platform);
const own = useOneTarget(platform);

const vulnerable = (ruleId, name, fixedVersion, affectedUrl = 'yarn.lock') =>
  found(`${ruleId} in ${name}`, {
    ...{ ruleId, scope: 'code', affectedUrl },
    component: { name, version: '1.0.0', fixedVersion, ecosystem: 'npm' },
  });

testWithBrowser(
  "a package leads to its findings, and a finding's CVE to every target that has it",
  async () => {
    const other = await own.account.newTarget({ domain: 'other.example' });
    await own.scan([
      vulnerable('CVE-2030-1111', 'alpha', '1.0.1'),
      vulnerable('CVE-2030-2222', 'alpha', null),
    ]);
    await own.scan([vulnerable('CVE-2030-1111', 'beta', '1.4.0', 'acme/api')], { target: other });
    await own.account.update(other, 'CVE-2030-1111 in beta', { userStatus: 'accepted_risk' });

    const tab = await signedIn(own.account, '/findings');
    await tab.click('By package');
    await tab.sees('npm · 1.0.0', '1.0.1', 'Closes 1 · No fix reported for 1', '1–1 of 1');
    await tab.isAccessible();
    expect(await tab.overflowOnAPhone()).toEqual([]);

    await tab.follow('alpha');
    await tab.isAt('/findings?component=alpha&ecosystem=npm');
    await tab.follow('CVE-2030-1111 in alpha');
    await tab.sees('alpha 1.0.0 (npm)');
    await tab.isAccessible();

    await tab.follow('CVE-2030-1111');
    await tab.sees('other.example', 'acme/api', 'yarn.lock', 'Accepted risk', '1–2 of 2');
    await tab.click('Vulnerability: CVE-2030-1111');
    await tab.sees('1–3 of 3');
    await tab.fill('Search findings', 'cve-2030-2222');
    await tab.sees('1–1 of 1');
  },
);
