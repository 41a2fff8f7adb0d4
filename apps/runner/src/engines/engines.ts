import type { Launch } from '@sortie/engine-kit';
import type { Image } from '../containers/images.js';

export interface PreparedEngine extends Launch {
  /** What an exit code means, where it is not the engine's own. */
  exitHints?: Partial<Record<number, string>>;
  /** Removes whatever is left of the engine. */
  remove(): Promise<void>;
}

export interface Preparation {
  /** The runner process that will own the engine. */
  ownerId: string;
  isLoopbackTarget: boolean;
  /** Called before a download, which may take minutes. */
  onFetch: () => Promise<void>;
  signal: AbortSignal;
}

/** One way to run engines: as processes, or as containers. */
export interface Engines {
  /** Throws if no engine could run at all. */
  check(): Promise<unknown>;
  /** A sentence on how this engine would run. Throws, as `prepare` would, if it may not. */
  describe(pinned: Image): Promise<string>;
  /** Removes what a dead runner left running, and returns the names. */
  removeOrphans(isAlive: (ownerId: string) => Promise<boolean>): Promise<string[]>;
  prepare(pinned: Image, preparation: Preparation): Promise<PreparedEngine>;
}
