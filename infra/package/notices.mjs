import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { isWorkspace, manifestIn } from './dependency-tree.mjs';

const NOTICE_FILE = /^(licen[cs]e|copying|notice)/i;

/**
 * The licences of libraries, in their own words, for a bundle that holds their code without their files.
 *
 * @param {Iterable<string>} folders
 */
export function noticesOf(folders) {
  const notices = [...folders].filter((folder) => !isWorkspace(manifestIn(folder).name)).map(noticeOf);
  return [...new Set(notices)].sort().join(`\n${'-'.repeat(80)}\n\n`);
}

/** @param {string} folder */
function noticeOf(folder) {
  const { name, version, license = 'see below' } = manifestIn(folder);
  const texts = readdirSync(folder)
    .filter((file) => NOTICE_FILE.test(file))
    .map((file) => readFileSync(join(folder, file), 'utf8').trim());
  return `${[`${name} ${version} (${license})`, ...texts].join('\n\n')}\n`;
}
