import { randomBytes } from 'node:crypto';
import { type TOTP, URI } from 'otpauth';
import { page } from '../../layout.js';
import { fieldsIn, json, redirect, type Reply, reply, type Visit } from '../../route.js';
import type { Area } from '../area.js';
import { isStaff, STAFF, ticketFor } from './accounts.js';
import { staffScript } from './script.js';

const totp = URI.parse(STAFF.grace.totp) as TOTP;
/** In periods, which are short. */
const CODE_WINDOW = 15;

/** A page that a script draws, behind a token in local storage. */
export const staff: Area = {
  title: 'The staff room',
  open({ providerUrl }) {
    const sessions = new Map<string, string>();
    const usedCodes = new Set<string>();

    function isFresh(code: string): boolean {
      if (usedCodes.has(code) || totp.validate({ token: code, window: CODE_WINDOW }) === null) return false;
      usedCodes.add(code);
      return true;
    }

    function signIn({ body }: Visit): Reply {
      const { username, password, code, ticket } = fieldsIn(body);
      const isVouchedFor = typeof username === 'string' && ticket === ticketFor(username);
      // As careless apps do, it repeats what it was sent.
      if (!isVouchedFor && !isStaff(username, password))
        return json({ error: `${String(password)} is not the password.` }, 401);
      if (!isVouchedFor && username === STAFF.grace.username) {
        if (typeof code !== 'string') return json({ needsCode: true });
        if (!isFresh(code)) return json({ error: 'That code is wrong, or has been used.' }, 401);
      }
      const accessToken = randomBytes(24).toString('base64url');
      sessions.set(accessToken, username);
      return json({ accessToken });
    }

    return (visit) => {
      const token = visit.headers.authorization?.replace('Bearer ', '') ?? '';
      const username = sessions.get(token);
      const forStaff = (value: object) => (username ? json(value) : json({ error: 'Sign in.' }, 401));
      switch (`${visit.method} ${visit.url.pathname}`) {
        case 'GET /staff/':
          return page('The staff room', '<div id="room"></div><script src="/staff/room.js"></script>');
        case 'GET /staff/room.js':
          return reply('text/javascript', staffScript(providerUrl !== undefined));
        case 'GET /staff/sso':
          return providerUrl === undefined
            ? undefined
            : redirect(`${providerUrl}/provider/?port=${visit.url.port}`);
        case 'POST /staff/api/session':
          return signIn(visit);
        case 'DELETE /staff/api/session':
          return json({ hasEnded: sessions.delete(token) });
        case 'GET /staff/api/me':
          return forStaff({ username });
        case 'GET /staff/api/rota':
          return forStaff({ shifts: ['Tuesday', 'Friday'] });
        default:
          return undefined;
      }
    };
  },
};
