/** Why a login does not work, as the end of a sentence. It quotes neither a secret nor a reply. */
export class LoginError extends Error {
  override readonly name = 'LoginError';
}
