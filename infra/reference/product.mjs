import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createProgram } from '@sortie/cli';

import { cvssBaseScore } from '@sortie/domain';
import { findingsSettings } from '@sortie/findings';
import { gatewaySettings } from '@sortie/gateway';
import { notifierSettings } from '@sortie/notifier';
import { reportingSettings } from '@sortie/reporting';
import { RULES } from '@sortie/scan-engine/rules';
import { orchestratorSettings } from '@sortie/scan-orchestrator';
import { commonSettings } from '@sortie/service-kit';
import { serverCommands } from '@sortie/standalone';
import { parse } from 'yaml';
import { z } from 'zod';
import { readJson, ROOT } from '../bootstrap/repository.mjs';
import { boundsOf, code, paragraphs, table } from './markdown.mjs';

/**
 * Each command's own help, and then its subcommands'.
 *
 * @param {import('commander').Command} command
 * @param {string[]} parents
 * @returns {string}
 */
export function commands(command = createProgram(serverCommands()), parents = []) {
  const path = [...parents, command.name()];
  let help = '';
  command.configureOutput({
    writeOut: (text) => (help += text),
    getOutHelpWidth: () => 110,
    getOutHasColors: () => false,
  });
  command.outputHelp();
  return paragraphs(
    `${'#'.repeat(Math.max(path.length, 2))} ${path.join(' ')}`,
    `\`\`\`text\n${help.trim()}\n\`\`\``,
    command.commands.map((child) => commands(child, path)),
  );
}

/**
 * @param {string} name
 * @param {z.ZodType} schema
 */
function settingRow(name, schema) {
  const json = z.toJSONSchema(schema, { io: 'input', unrepresentable: 'any' });
  const unset = schema.safeParse(undefined);
  const isShown = ['string', 'number'].includes(typeof unset.data);
  return [
    code(name),
    unset.success ? (isShown ? code(unset.data) : '') : 'required',
    json.enum?.map(code).join(', ') ?? boundsOf(json),
    schema.description,
  ];
}

/** @type {Record<string, Record<string, z.ZodType>>} */
const SETTINGS = {
  'Every service': commonSettings,
  Gateway: gatewaySettings,
  Orchestrator: orchestratorSettings,
  Findings: findingsSettings,
  Notifier: notifierSettings,
  Reporting: reportingSettings,
};

export const settings = () =>
  paragraphs(
    Object.entries(SETTINGS).flatMap(([service, shape]) => [
      `### ${service}`,
      table(
        ['Variable', 'Default', 'Values', 'Meaning'],
        Object.entries(shape).map(([name, schema]) => settingRow(name, schema)),
      ),
    ]),
  );

export const rules = () =>
  table(
    ['Rule id', 'Severity', 'CWE', 'Scope', 'Finding', 'Fix'],
    RULES.map((rule) => ({ ...rule, score: cvssBaseScore(rule.cvssVector) ?? 0 }))
      .sort((a, b) => b.score - a.score)
      .map((rule) => [
        code(rule.id),
        `${rule.severity} ${rule.score.toFixed(1)}`,
        rule.cweId,
        rule.scope,
        `${rule.title}. ${rule.description}`,
        rule.remediation,
      ]),
  );

export function alerts() {
  /** @typedef {{ alert: string, labels: { severity: string }, annotations: { description: string } }} Alert */
  /** @type {unknown} */
  const file = parse(readFileSync(join(ROOT, 'infra/prometheus/alerts.yml'), 'utf8'));
  return table(
    ['Alert', 'Severity', 'When it fires, and what to do'],
    /** @type {{ groups: { rules: Alert[] }[] }} */ (file).groups
      .flatMap((group) => group.rules)
      .map(({ alert, labels, annotations }) => [code(alert), labels.severity, annotations.description]),
  );
}

export function frameworks() {
  /**
   * @typedef {{ kind: string, title: string, credit: string, licence: string, url?: string, note?: string }} Source
   * @typedef {{ id: string, name: string, version: string, scope: string, sources: Source[], controls?: { needs?: string[] }[] }} Framework
   */
  const folder = join(ROOT, 'apps/compliance/frameworks');
  const files = readdirSync(folder).map((file) => /** @type {Framework} */ (readJson(join(folder, file))));
  return paragraphs(
    files.flatMap(({ id, name, version, scope, sources, controls }) =>
      controls
        ? [
            `## ${id}`,
            `${name}, ${version}: ${controls.length} controls, of which ${controls.filter(({ needs }) => needs?.length).length} are testable. ${scope}`,
            table(
              ['CWEs paired by', 'Kind', 'Credit', 'Licence', 'Note'],
              sources.map((source) => [
                source.url ? `[${source.title}](${source.url})` : source.title,
                source.kind,
                source.credit,
                source.licence,
                source.note,
              ]),
            ),
          ]
        : [],
    ),
  );
}
