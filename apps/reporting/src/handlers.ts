import { printDocument } from './pdf/request-print.js';
import { downloadPdf, downloadSnapshotPdf, renderPdf } from './operations/read-pdfs.js';
import { getReport, listReports } from './operations/read-reports.js';
import { getSnapshot, listSnapshots } from './operations/read-snapshots.js';

export const operations = [
  listReports,
  getReport,
  listSnapshots,
  getSnapshot,
  renderPdf,
  downloadPdf,
  downloadSnapshotPdf,
  printDocument,
];
