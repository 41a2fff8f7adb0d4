import { accessSync, constants, statSync } from 'node:fs';
import { resolve } from 'node:path';

export type Environment = Record<string, string | undefined>;

/** Reads single settings. A blank one counts as unset, because that is how compose files pass those. */
export class SettingReader {
  constructor(private readonly env: Environment) {}

  text(name: string): string | undefined {
    const given = this.env[name]?.trim();
    return given === '' ? undefined : given;
  }

  list(name: string): string[] {
    return (this.text(name) ?? '')
      .split(',')
      .map((item) => item.trim())
      .filter(Boolean);
  }

  /** `expected` completes "… must be". */
  matching(name: string, isValid: (value: string) => boolean, expected: string): string | undefined {
    const given = this.text(name);
    if (given === undefined || isValid(given)) return given;
    throw new SettingError(`${name} must be ${expected}.`);
  }

  number(name: string, min: number, max: number): number | undefined {
    const isWhole = Number.isInteger(min);
    const given = this.matching(
      name,
      (value) =>
        Number(value) >= min && Number(value) <= max && (!isWhole || Number.isInteger(Number(value))),
      `a ${isWhole ? 'whole ' : ''}number from ${min} to ${max}`,
    );
    return given === undefined ? undefined : Number(given);
  }

  files(name: string): string[] {
    return this.list(name).map((path) => {
      if (isReadableFile(path)) return resolve(path);
      throw new SettingError(`${name} names ${path}, which is not a readable file.`);
    });
  }
}

function isReadableFile(path: string): boolean {
  try {
    accessSync(path, constants.R_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

/** A setting that is wrong. The message names it, and quotes no secret. */
export class SettingError extends Error {
  override readonly name = 'SettingError';
}
