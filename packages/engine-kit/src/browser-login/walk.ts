import type { BrowserRecipe, BrowserStep } from '@sortie/contracts';
import type { ElementHandle } from 'puppeteer-core';
import { nextCode } from '../login/one-time-codes.js';
import { LoginError } from '../login/visit.js';
import type { FoundControl, View } from './controls.js';
import { asksForPassword, codeForm, type Form, passwordForm, usernameForm, wayIn } from './forms.js';
import type { Screen } from './screen.js';
import { pathOf, type Traffic } from './traffic.js';

type Answer = NonNullable<BrowserStep['with']>;

/** A second, because another process may have used this period's code. Any more could lock the account. */
const MAX_CODES = 2;
/** How long a quiet page gets to draw a form that it may not have. */
const GRACE_MS = 1500;

/** A URL's query may hold a token. */
const describe = ({ action, subject }: BrowserStep) =>
  `${action} "${action === 'open' ? pathOf(new URL(subject)) : subject}"`;

const firstForm = (view: View) => passwordForm(view) ?? usernameForm(view);

/** One way through a login's pages: its steps, and then any ordinary form that is left. No password is sent twice. */
export class Walk {
  /** What it is doing, for the message if that fails. */
  step = 'opening the first page';
  readonly codes: string[] = [];
  codeUsedAt: number | undefined;
  readonly #typed = new Set<Answer>();

  constructor(
    private readonly recipe: BrowserRecipe,
    private readonly traffic: Traffic,
    private readonly signal: AbortSignal,
  ) {
    this.codeUsedAt = recipe.codeUsedAt;
  }

  async through(screen: Screen): Promise<void> {
    const { url, steps, password } = this.recipe;
    await screen.open(url);
    for (const [index, step] of steps.entries()) {
      this.step = `step ${index + 1}, ${describe(step)}`;
      await screen.settle();
      await this.#take(step, screen);
    }
    if (password !== undefined && !this.#typed.has('password')) await this.#fillInForm(screen);
    await this.#arrive(screen);
  }

  async #take({ action, subject, with: answer, value = '' }: BrowserStep, screen: Screen): Promise<void> {
    if (action === 'open') return screen.open(subject);
    if (action === 'press') return screen.press(subject);

    const element = await screen.waitFor(() => screen.locate(subject, action === 'fill' ? 'field' : 'any'));
    if (!element) throw new LoginError('nothing visible matches it');
    if (action === 'click') await element.click();
    if (action !== 'fill') return;
    if (answer) return this.#answer(screen, element, answer);
    // This may be the credential, so earlier requests say nothing of the session, unless a password came first.
    if (!this.#typed.has('password')) this.traffic.forget();
    await screen.type(element, value);
  }

  async #fillInForm(screen: Screen): Promise<void> {
    this.step = 'looking for the form';
    // A step may lead to a provider only after a pause, and the target's own form must not get its password.
    if (this.recipe.steps.length > 0) await screen.waitForOtherSite();
    const form = await this.#findForm(screen);
    this.step = 'filling in the form';
    await this.#submit(screen, form);
    if (form.password) return;

    this.step = 'waiting for the password field';
    const second = await this.#waitForForm(screen, passwordForm);
    if (!second) throw new LoginError('none came after the user name');
    this.step = 'filling in the form';
    await this.#submit(screen, second);
  }

  async #findForm(screen: Screen): Promise<Form<FoundControl>> {
    const here = await this.#waitForForm(screen, firstForm, GRACE_MS);
    if (here) return here;
    const link = await screen.find(wayIn);
    if (link) await screen.activate(await link.element());
    const form = await this.#waitForForm(screen, firstForm);
    if (form) return form;
    throw new LoginError("no ordinary sign-in form appeared. Give the form's url, or steps");
  }

  /** Once the page has settled, since a form that is typed into before its scripts run may lose the text. */
  #waitForForm<Found>(screen: Screen, pick: (view: View) => Found | undefined, quietMs?: number) {
    return screen.waitFor(async () => {
      if (!(await screen.findInFront(pick))) return undefined;
      await screen.settle();
      return screen.findInFront(pick);
    }, quietMs);
  }

  async #submit(screen: Screen, { username, password, code, submit }: Form<FoundControl>): Promise<void> {
    if (username && !this.#typed.has('username'))
      await this.#answer(screen, await username.element(), 'username');
    if (password) await this.#answer(screen, await password.element(), 'password');
    if (code && this.recipe.totp) await this.#answer(screen, await code.element(), 'code');
    try {
      await (submit ? screen.activate(await submit.element()) : screen.press('Enter'));
    } catch (error) {
      // A code's last digit often submits the form, and so takes its button away.
      if (!code) throw error;
    }
  }

  async #answer(screen: Screen, field: ElementHandle, answer: Answer): Promise<void> {
    // The target's own form must not get what was meant for a provider's.
    if (this.traffic.isTurnedBack) throw new LoginError('the way to another site was blocked');
    const text = answer === 'code' ? await this.#nextCode() : this.recipe[answer];
    if (text === undefined) throw new LoginError(`it asks for a ${answer}, and the login has none`);
    this.traffic.forget();
    await screen.type(field, text, answer === 'code');
    this.#typed.add(answer);
  }

  async #nextCode(): Promise<string | undefined> {
    if (this.recipe.totp === undefined) return undefined;
    const { code, madeAt } = await nextCode(this.recipe.totp, this.codeUsedAt, this.signal);
    this.codeUsedAt = madeAt;
    this.codes.push(code);
    return code;
  }

  /** Gives a code if one is asked for, until the browser is back at the target with no form left. */
  async #arrive(screen: Screen): Promise<void> {
    for (;;) {
      this.step = 'waiting to be signed in';
      const isCodeDue = this.recipe.totp !== undefined && this.codes.length === 0;
      // A form that has just been sent may stay for a while, so only the first call for a code is believed at once.
      const isOver = (state: State) => state === 'arrived' || (state === 'code' && this.codes.length === 0);
      await screen.waitFor(async () => isOver(await stateOf(screen)) || undefined);
      if (isCodeDue) await screen.waitFor(() => screen.find(codeForm), GRACE_MS);

      const state = await stateOf(screen);
      if (state === 'arrived') return;
      const form = state === 'code' ? await screen.find(codeForm) : undefined;
      if (!form)
        throw new LoginError(
          state === 'password' ? STILL_ASKED : 'the browser did not come back to the target',
        );

      this.step = 'giving the one-time code';
      if (this.recipe.totp === undefined) throw new LoginError('the login has no totp secret');
      if (this.codes.length >= MAX_CODES)
        throw new LoginError("it was refused twice. Check the totp secret and this machine's clock");
      await this.#submit(screen, form);
    }
  }
}

const STILL_ASKED = 'the form is still shown, so the credentials were probably refused';

type State = 'password' | 'code' | 'elsewhere' | 'arrived';

async function stateOf(screen: Screen): Promise<State> {
  await screen.settle();
  const asked = await screen.find((view) => {
    if (asksForPassword(view)) return 'password';
    return codeForm(view) && 'code';
  });
  return asked ?? (screen.isAtTarget ? 'arrived' : 'elsewhere');
}
