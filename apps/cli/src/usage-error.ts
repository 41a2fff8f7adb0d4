/** The command line or a setting is wrong. The message is one sentence that names the cause. */
export class UsageError extends Error {
  override readonly name = 'UsageError';
}
