import { type Credentials, LOGIN_LOST } from '@sortie/contracts';
import type { Emit, LoginSession } from '@sortie/engine-kit';
import { Mutex } from 'async-mutex';

/** An expiry does not always show in a reply, and spoils everything since the last check. */
const REPLIES_BETWEEN_CHECKS = 50;

interface Unconfirmed {
  sentWith: Credentials;
  spoil: () => void;
}

/** Keeps a session alive, and takes back the replies that may have been given to nobody. */
export class LoginWatch {
  isLost = false;
  #unconfirmed: Unconfirmed[] = [];
  readonly #checking = new Mutex();
  #waiting: Promise<void> | undefined;

  constructor(
    readonly session: LoginSession,
    private readonly emit: Emit,
  ) {}

  get isUnchecked(): boolean {
    return !this.session.credentials.check;
  }

  async add(reply: Unconfirmed): Promise<void> {
    if (!this.isLost && this.#unconfirmed.push(reply) >= REPLIES_BETWEEN_CHECKS) await this.confirm();
  }

  /** A check that is already under way began too early to count for the caller, who waits for the next. */
  confirm(): Promise<void> {
    return (this.#waiting ??= this.#checking.runExclusive(() => this.#check()));
  }

  async lose(reason: string): Promise<void> {
    if (this.isLost) return;
    this.isLost = true;
    const message = `The login ${this.session.credentials.label} was lost: ${reason}. This scan verifies no fix.`;
    await this.emit({ type: 'warning', code: LOGIN_LOST, message });
  }

  async #check(): Promise<void> {
    this.#waiting = undefined;
    const replies = this.#unconfirmed.splice(0);
    let held: Credentials | undefined;
    try {
      const state = await this.session.confirm();
      if (state === 'alive') held = this.session.credentials;
      if (state === 'lost') await this.lose(this.session.whyLost ?? 'it expired');
    } finally {
      for (const { sentWith, spoil } of replies) if (sentWith !== held) spoil();
    }
  }
}
