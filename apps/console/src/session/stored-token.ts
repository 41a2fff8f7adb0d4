// The half of a session that scripts can read. It is worthless without the cookie, and the cookie without it.
const TOKEN_KEY = 'sortie.csrfToken';
const ENDED_KEY = 'sortie.sessionEnded';

export const storedToken = (): string | undefined => localStorage.getItem(TOKEN_KEY) ?? undefined;

export const hasSessionEnded = (): boolean => sessionStorage.getItem(ENDED_KEY) !== null;

/** Each of these loads the page afresh, so that nothing of one session stays in memory for the next. */
export function beginSession(csrfToken: string): void {
  localStorage.setItem(TOKEN_KEY, csrfToken);
  sessionStorage.removeItem(ENDED_KEY);
  location.reload();
}

export function forgetSession(why: 'ended' | 'signed out'): void {
  localStorage.removeItem(TOKEN_KEY);
  if (why === 'ended') sessionStorage.setItem(ENDED_KEY, '');
  location.reload();
}

// Tabs share the cookie, so they all follow the one that signs in or out.
addEventListener('storage', ({ key }) => {
  if (key === TOKEN_KEY) location.reload();
});
