import type { ImportFormat } from '@sortie/contracts';
import { burpXml } from './burp/format.js';
import { csv } from './csv/format.js';
import type { Format } from './format.js';
import { gitlabJson } from './gitlab/format.js';
import { gitleaksJson } from './gitleaks/format.js';
import { niktoJson } from './nikto/format.js';
import { nucleiJson, nucleiLines } from './nuclei/format.js';
import { sarif } from './sarif/format.js';
import { semgrepJson } from './semgrep/format.js';
import { sortieJson } from './sortie/format.js';
import { trivyJson } from './trivy/format.js';
import { wapitiJson } from './wapiti/format.js';
import { zapJson, zapXml } from './zap/format.js';

export const FORMATS: Record<ImportFormat, Format> = {
  sarif,
  'nuclei-jsonl': nucleiLines,
  'nuclei-json': nucleiJson,
  'semgrep-json': semgrepJson,
  'gitleaks-json': gitleaksJson,
  'gitlab-json': gitlabJson,
  'nikto-json': niktoJson,
  'wapiti-json': wapitiJson,
  'zap-json': zapJson,
  'zap-xml': zapXml,
  'burp-xml': burpXml,
  'trivy-json': trivyJson,
  csv,
  'sortie-json': sortieJson,
};
