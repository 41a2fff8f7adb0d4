import type { ImportFormat } from '@sortie/contracts';
import { burpXml } from './burp/format.js';
import { csv } from './csv/format.js';
import { cycloneDxJson } from './cyclonedx/format.js';
import { defectDojoCsv, defectDojoJson } from './defectdojo/format.js';
import type { Format } from './format.js';
import { gitlabJson } from './gitlab/format.js';
import { gitleaksJson } from './gitleaks/format.js';
import { grypeJson } from './grype/format.js';
import { nessusXml } from './nessus/format.js';
import { tenableCsv } from './nessus/tenable-csv.js';
import { niktoJson } from './nikto/format.js';
import { nmapXml } from './nmap/format.js';
import { npmAuditJson } from './npm-audit/format.js';
import { nucleiJson, nucleiLines } from './nuclei/format.js';
import { openvasCsv } from './openvas/format.js';
import { osvJson } from './osv/format.js';
import { sarif } from './sarif/format.js';
import { semgrepJson } from './semgrep/format.js';
import { snykJson } from './snyk/format.js';
import { sortieJson } from './sortie/format.js';
import { testsslCsv, testsslJson } from './testssl/format.js';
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
  'grype-json': grypeJson,
  'osv-json': osvJson,
  'npm-audit-json': npmAuditJson,
  'snyk-json': snykJson,
  'cyclonedx-json': cycloneDxJson,
  'nessus-xml': nessusXml,
  'tenable-csv': tenableCsv,
  'openvas-csv': openvasCsv,
  'nmap-xml': nmapXml,
  'testssl-json': testsslJson,
  'testssl-csv': testsslCsv,
  'defectdojo-json': defectDojoJson,
  'defectdojo-csv': defectDojoCsv,
  csv,
  'sortie-json': sortieJson,
};
