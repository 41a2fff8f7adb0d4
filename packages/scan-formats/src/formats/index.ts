import type { ImportFormat } from '@sortie/contracts';
import { burpXml } from './burp/format.js';
import { csv } from './csv/format.js';
import type { Format } from './format.js';
import { nucleiJson, nucleiLines } from './nuclei/format.js';
import { sarif } from './sarif/format.js';
import { sortieJson } from './sortie/format.js';
import { trivyJson } from './trivy/format.js';
import { zapJson, zapXml } from './zap/format.js';

export const FORMATS: Record<ImportFormat, Format> = {
  sarif,
  'nuclei-jsonl': nucleiLines,
  'nuclei-json': nucleiJson,
  'zap-json': zapJson,
  'zap-xml': zapXml,
  'burp-xml': burpXml,
  'trivy-json': trivyJson,
  csv,
  'sortie-json': sortieJson,
};
