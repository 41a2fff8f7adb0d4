import { looksRandom, MASK, maskSecrets } from '@sortie/domain';

const LONG_RUN = /[\w+/=-]{16,}/g;
/** As a page that sets up an authenticator shows its secret. */
const IN_GROUPS =
  /\b(?:[A-Z2-7]{4}[ -]){3,}[A-Z2-7]{4}\b|\b(?=[a-z ]*[2-7])(?:[a-z2-7]{4} ){3,}[a-z2-7]{4}\b/g;

/** For the tokens of a sign-in that failed, which nobody has named yet. */
export const maskLikelySecrets = (text: string): string =>
  maskSecrets(text)
    .replace(IN_GROUPS, MASK)
    .replace(LONG_RUN, (run) => (/\d/.test(run) && looksRandom(run) ? MASK : run));
