import { createHmac } from 'node:crypto';

/** All made up. Grace also needs a one-time code, whose period is short so that a test need not wait long for the next. */
export const STAFF = {
  ada: { username: 'ada@fernleaf.invalid', password: 'Tk4&wQ9<zR2"+/ pL7' },
  grace: {
    username: 'grace@fernleaf.invalid',
    password: 'Hn8&cV3<yB6"+/ sD1',
    totp: 'otpauth://totp/Fernleaf:grace?secret=MZSXE3TMMVQWMLLUMVQS243UMFTGM&period=2',
  },
} as const;

export const isStaff = (username: unknown, password: unknown): username is string =>
  Object.values(STAFF).some((one) => one.username === username && one.password === password);

/** Stands for the signature by which the provider vouches for a name. */
export const ticketFor = (username: string): string =>
  createHmac('sha256', 'a made-up key that both servers know').update(username).digest('hex');
