export interface PageSession {
  origin: string;
  cookies: string[];
  local: Record<string, string>;
  session: Record<string, string>;
}

/** Runs before the scripts of each document, so that one that cleared the login leaves the next signed in. */
export function restoreSession({ origin, cookies, local, session }: PageSession): void {
  if (window.origin !== origin) return;
  for (const pair of cookies)
    document.cookie = `${pair}; path=/${origin.startsWith('https:') ? '; secure' : ''}`;
  for (const [key, value] of Object.entries(local)) localStorage.setItem(key, value);
  for (const [key, value] of Object.entries(session)) sessionStorage.setItem(key, value);
}
