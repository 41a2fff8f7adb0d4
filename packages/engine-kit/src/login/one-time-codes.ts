import { setTimeout as sleep } from 'node:timers/promises';
import { Secret, TOTP, URI } from 'otpauth';

/** 80 bits, the shortest secret that services hand out. A six-digit code pasted by mistake is far shorter. */
const BASE32_SECRET = /^[A-Z2-7]{16,}$/;
const MAX_PERIOD_SECONDS = 120;
/** A code must outlast the typing and the sending of it. */
const USABLE_SHARE_OF_PERIOD = 0.9;

/** Reads a TOTP secret as people paste it: in base32, in groups and either case, or as an `otpauth://` URL. */
export function readTotp(pasted: string): { url: string; secret: string } | undefined {
  const text = pasted.trim();
  const url = URL.parse(
    /^otpauth:/i.test(text) ? text : `otpauth://totp/?secret=${encodeURIComponent(text)}`,
  );
  const secret = (url?.searchParams.get('secret') ?? '').replace(/[\s-]|=+$/g, '').toUpperCase();
  if (url?.host.toLowerCase() !== 'totp' || !BASE32_SECRET.test(secret)) return undefined;

  const given = (name: string) => url.searchParams.get(name) ?? undefined;
  const [digits, period] = [Number(given('digits') ?? 6), Number(given('period') ?? 30)];
  if (![6, 7, 8].includes(digits)) return undefined;
  if (!Number.isInteger(period) || period < 1 || period > MAX_PERIOD_SECONDS) return undefined;
  try {
    const totp = new TOTP({
      secret: Secret.fromBase32(secret),
      algorithm: given('algorithm'),
      digits,
      period,
    });
    return { url: totp.toString(), secret };
  } catch {
    // The algorithm is unknown.
    return undefined;
  }
}

/** By secret. Scans that share an account may sign in side by side. */
const lastUses = new Map<string, number>();

/** The first moment from `now` whose code is neither that of `usedAt` nor about to expire. */
export function timeOfNextCode(now: number, usedAt: number, periodMs: number): number {
  const periodOf = (time: number) => Math.floor(time / periodMs);
  const isLate = now % periodMs > periodMs * USABLE_SHARE_OF_PERIOD;
  return Math.max(now, Math.max(periodOf(usedAt) + 1, periodOf(now) + Number(isLate)) * periodMs);
}

/** Waits for a code that has not been used, since an app must refuse one that has, and may lock the account. */
export async function nextCode(url: string, usedAt: number | undefined, signal: AbortSignal) {
  const totp = URI.parse(url) as TOTP;
  const madeAt = timeOfNextCode(
    Date.now(),
    Math.max(usedAt ?? 0, lastUses.get(url) ?? 0),
    totp.period * 1000,
  );
  lastUses.set(url, madeAt);
  await sleep(Math.max(madeAt - Date.now(), 0), undefined, { signal });
  return { code: totp.generate({ timestamp: madeAt }), madeAt };
}
