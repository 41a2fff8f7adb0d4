import { toFileName } from '@sortie/domain';

/** Long enough for any browser to have begun the download. */
const KEEP_MS = 60_000;

/** Downloads go through the SDK, because a plain link could not send the session's token. */
export function saveFile(file: Blob, name: string, extension: string): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(file);
  link.download = toFileName(name, extension);
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEEP_MS);
}
