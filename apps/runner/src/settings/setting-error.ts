/** A setting that is wrong. The message names it, and quotes no secret. */
export class SettingError extends Error {
  override readonly name = 'SettingError';
}
