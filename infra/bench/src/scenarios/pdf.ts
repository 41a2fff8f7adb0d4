import { strict as assert } from 'node:assert';
import type { Document } from '@sortie/contracts';
import { launchBrowser, toHtml } from '@sortie/reporting';
import type { Browser } from 'puppeteer-core';
import { writeScannerFile } from '../scanner-files.js';
import { type Scenario, SERVICES_ALONE } from '../scenario.js';
import { medianOfRounds, timed } from '../timing.js';

const COUNT = 100;
const ROUNDS = 7;

export const pdf: Scenario = {
  upArguments: SERVICES_ALONE,
  async *measure(installation) {
    const account = await installation.newAccount();
    const file = await writeScannerFile(installation.folder, 'Nuclei', COUNT);
    const database = await installation.database('reporting');
    const browser = await launchBrowser(process.env.SVC_CHROMIUM_PATH);

    /** With a new report each time, since a PDF is cached. */
    async function round() {
      const targetId = await account.newTarget();
      await account.importFile(targetId, file);
      await account.api.reports.list({ targetId });
      const { rows } = await database.query<{ id: string; document: Document }>(
        `SELECT id, document FROM reports WHERE target_id = $1 AND node_key = ''`,
        [targetId],
      );
      const [report] = rows;
      assert(report);

      await installation.untilQuiet();
      const alone = await timePrint(browser, toHtml(report.document));
      await installation.untilQuiet();
      return {
        alone,
        sortie: await timed(() => account.api.reports.downloadPdf({ targetId, reportId: report.id })),
      };
    }

    try {
      // To warm both browsers up.
      await round();
      const { alone, sortie } = await medianOfRounds(ROUNDS, round);
      yield {
        name: 'Warm PDF of 100 findings, until downloaded',
        value: sortie,
        unit: 'ms',
        baseline: { name: 'puppeteer alone', value: alone },
        target: { atMost: 1.5 },
      };
    } finally {
      await browser.close();
    }
  },
};

async function timePrint(browser: Browser, html: string): Promise<number> {
  const began = performance.now();
  const page = await browser.newPage();
  await page.setContent(html);
  await page.pdf({ preferCSSPageSize: true, printBackground: true, outline: true });
  const ms = performance.now() - began;
  await page.close();
  return ms;
}
