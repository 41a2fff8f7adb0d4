// The half of a session that scripts can read. It is worthless without the cookie, and the cookie without it.
const TOKEN_KEY = 'sortie.csrfToken';
const ENDED_KEY = 'sortie.sessionEnded';

/** As it was when the page loaded. Signing in or out loads the page afresh, so nothing of one session reaches the next. */
export const csrfToken = localStorage.getItem(TOKEN_KEY) ?? undefined;

export const hasSessionEnded = (): boolean => sessionStorage.getItem(ENDED_KEY) !== null;

export function beginSession(newToken: string): void {
  localStorage.setItem(TOKEN_KEY, newToken);
  sessionStorage.removeItem(ENDED_KEY);
  location.reload();
}

export function forgetSession(why: 'ended' | 'signed out'): void {
  // Another tab may just have signed in, which is then what ended this one's session.
  if (localStorage.getItem(TOKEN_KEY) === csrfToken) localStorage.removeItem(TOKEN_KEY);
  if (why === 'ended') sessionStorage.setItem(ENDED_KEY, '');
  location.reload();
}

// Tabs share the cookie, so they all follow the one that signs in or out.
addEventListener('storage', ({ key }) => {
  if (key === TOKEN_KEY) location.reload();
});
