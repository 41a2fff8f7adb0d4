import { escapeHtml, page } from '../../layout.js';
import { redirect } from '../../route.js';
import type { Area } from '../area.js';
import { isStaff, ticketFor } from '../staff/accounts.js';

const form = (fields: string, button: string) =>
  page('Sign in to Leafpass', `<form method="post">${fields} <button>${button}</button></form>`);

/** An identity provider with a form of two steps, for another demo's staff room. It sends nobody beyond loopback. */
export const provider: Area = {
  title: 'Leafpass',
  open:
    () =>
    ({ url, body }) => {
      if (url.pathname !== '/provider/') return undefined;
      const { username, password } = Object.fromEntries(new URLSearchParams(body));
      if (!username) return form('<input name="username" type="email" aria-label="Email">', 'Next');
      if (!isStaff(username, password)) {
        const known = `<input name="username" type="hidden" value="${escapeHtml(username)}">`;
        return form(`${known}<input name="password" type="password" aria-label="Password">`, 'Sign in');
      }
      const answer = new URLSearchParams({ username, ticket: ticketFor(username) });
      return redirect(`http://127.0.0.1:${Number(url.searchParams.get('port'))}/staff/#${answer.toString()}`);
    },
};
