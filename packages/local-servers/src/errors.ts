/** A problem with the machine rather than the code. Its message is one sentence, fit to print alone. */
export class LocalServersError extends Error {
  override readonly name = 'LocalServersError';
}

/** Whether a system call failed with one of these codes. */
export function hasCode(error: unknown, ...codes: string[]): boolean {
  return typeof error === 'object' && error !== null && 'code' in error && codes.includes(String(error.code));
}

/** Picks the line of a program's output that best explains its failure, trimmed to fit in a sentence. */
export function complaintIn(output: string): string | undefined {
  const lines = output.split('\n').filter((line) => line.trim() !== '');
  const complaints = lines.map((line) => /(?:FATAL:|PANIC:|\[FTL\]|error:|^E:)(.+)/i.exec(line)?.[1]);
  return (complaints.find(Boolean) ?? lines.at(-1))?.trim().replace(/\.+$/, '');
}
