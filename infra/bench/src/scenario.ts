import type { Figure } from './figure.js';
import type { Installation } from './installation.js';

/** Each gets an installation of its own, so that none inherits another's data or warm code. */
export interface Scenario {
  /** What follows `sortie up`. */
  upArguments: string[];
  measure: (installation: Installation) => AsyncIterable<Figure>;
}

export const SERVICES_ALONE = ['--no-demo', '--no-runner'];
