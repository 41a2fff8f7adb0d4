import { toPlainLine } from '@sortie/domain';

/** GitHub Actions obeys `::name::` at the start of a line, and `##[name]` anywhere. Azure has `##vso[`. */
export const withoutCiCommands = (text: string): string =>
  text.replace(/^([^\S\n]*:)(?=:)/gm, '$1 ').replace(/##(?=(vso)?\[)/gi, '## ');

/** Scanned prose, with its lines and their indents, and no control of the terminal. */
export const toPlainLines = (text: string): string[] =>
  text.split(/\r?\n/).map((line) => line.replaceAll('\t', '  ').replace(/[^ ]+/g, toPlainLine).trimEnd());

/** The same data as `JSON.stringify` gives, with escapes for what a terminal or a CI log would act on. */
export const toInertJson = (value: unknown): string => escapeInJson(JSON.stringify(value, null, 2));

/** An exported file that a CI log will not act on. JSON and SARIF keep their data. */
export const toCiSafe = (text: string, format: string): string =>
  format === 'json' || format === 'sarif' ? escapeInJson(text) : withoutCiCommands(text);

const escapeInJson = (json: string): string =>
  json.replace(
    /[\u007F-\u009F\u2028-\u202E\u2066-\u2069]|#(?=#(vso)?\[)/gi,
    (character) => String.raw`\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
