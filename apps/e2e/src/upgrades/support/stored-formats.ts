import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const FORMATS_FOLDER = fileURLToPath(new URL('../../../stored-formats/', import.meta.url));

export const filesOf = (name) => ({
  backup: join(FORMATS_FOLDER, name, 'backup.tar'),
  /** The time, the secrets, the migrations, and what a test needs in order to go on with the work. */
  facts: join(FORMATS_FOLDER, name, 'facts.json'),
  /** One request and its reply on each line. */
  replies: join(FORMATS_FOLDER, name, 'replies.jsonl'),
});

/** Oldest first. */
export const storedFormats = () =>
  (existsSync(FORMATS_FOLDER) ? readdirSync(FORMATS_FOLDER).sort() : []).map((name) => {
    const { backup, facts, replies } = filesOf(name);
    return {
      name,
      backup,
      ...JSON.parse(readFileSync(facts, 'utf8')),
      replies: readFileSync(replies, 'utf8').trimEnd().split('\n').map(JSON.parse),
    };
  });
