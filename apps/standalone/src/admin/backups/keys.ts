import { counted } from '@sortie/domain';
import { keyIdOf } from '@sortie/notifier';
import type { Installation } from './installation.js';
import type { Manifest } from './manifest.js';

type Encryption = Manifest['encryption'];

/** Of how many integrations these keys cannot open the credentials. */
export function countUnreadable({ sealed }: Encryption, keys: string[]): number {
  const ids = keys.map(keyIdOf);
  return sealed.reduce((sum, { keyId, integrations }) => sum + (ids.includes(keyId) ? 0 : integrations), 0);
}

export const credentialsOf = (integrations: number): string =>
  `the credentials of ${counted(integrations, 'integration')}`;

export function refuseWrongKey(encryption: Encryption, { givenKeys, keys }: Installation): void {
  const remedy =
    "Set SVC_ENCRYPTION_KEY, or SVC_OLD_ENCRYPTION_KEYS, to the key of the installation that was backed up: `sortie up` keeps it in its data folder's state.json, as encryptionKey.";

  const unreadable = countUnreadable(encryption, keys);
  if (unreadable > 0) {
    throw new Error(
      `The encryption key for ${credentialsOf(unreadable)} in this backup is missing. ${remedy} If it is lost, --without-key restores everything else.`,
    );
  }

  // Nothing would be lost this time, but whoever keeps the wrong key should learn so now.
  const { keyId, sealed } = encryption;
  if (sealed.length === 0 && keyId && givenKeys.length > 0 && !keys.map(keyIdOf).includes(keyId)) {
    throw new Error(
      `This backup was made under another encryption key. ${remedy} It holds no encrypted credentials, so --without-key loses nothing.`,
    );
  }
}

/**
 * Gives a data folder the keys that the backup needs, so that a plain `sortie up` opens the credentials. The given key
 * becomes the current one, so that the copy which the operator keeps fits later backups too. True if it changed any.
 */
export function adoptKeys(encryption: Encryption, { folder, givenKeys, folderKeys }: Installation): boolean {
  const wanted = [encryption.keyId, ...encryption.sealed.map(({ keyId }) => keyId)];
  const lacking = givenKeys.filter((key) => wanted.includes(keyIdOf(key)) && !folderKeys.includes(key));
  const [encryptionKey, ...oldEncryptionKeys] = new Set([...lacking, ...folderKeys]);
  if (!folder || lacking.length === 0) return false;

  folder.remember({ encryptionKey, oldEncryptionKeys });
  return true;
}
