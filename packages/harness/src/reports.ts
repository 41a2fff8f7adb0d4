import { test } from '@jest/globals';
import { findChromium } from '@sortie/local-servers';

export const testWithBrowser = findChromium() ? test : test.skip;

/** Short cuts for the reports of the target that `own` has at the time. */
export function reportsOf(own) {
  const api = () => own.account.api.reports;
  const reports = {
    list: async () => (await api().list({ targetId: own.target.id })).reports,
    async ids(nodeKey = null) {
      const { id } = (await reports.list()).find((report) => report.nodeKey === nodeKey);
      return { targetId: own.target.id, reportId: id };
    },
    get: async (nodeKey, query) => (await api().get({ ...(await reports.ids(nodeKey)), ...query })).report,
    text: async (nodeKey) => (await reports.get(nodeKey)).markdownContent,
    pdf: async (nodeKey) => bytesOf(await api().downloadPdf(await reports.ids(nodeKey))),
  };
  return reports;
}

export const bytesOf = async (blob) => Buffer.from(await blob.arrayBuffer());

/** The text under a heading of the second level. */
export const sectionOf = (markdown, title) =>
  markdown.split(/^## /m).find((section) => section.startsWith(`${title}\n`));

/** The titles of the findings that are written up, in order. */
export const writtenUp = (markdown) =>
  [...markdown.matchAll(/^### \d+\\\. (.*) \(\w+\)$/gm)].map(([, title]) => title);
