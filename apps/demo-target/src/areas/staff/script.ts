/** The whole of the staff room's page: it draws the forms, and keeps the token in local storage. */
export const staffScript = (hasProvider: boolean): string => `
const room = document.querySelector('#room');
const KEY = 'fernleaf-staff';

async function call(path, method = 'GET', body) {
  const token = JSON.parse(localStorage.getItem(KEY))?.accessToken;
  const headers = { 'content-type': 'application/json', ...(token && { authorization: 'Bearer ' + token }) };
  const reply = await fetch('/staff/api/' + path, { method, headers, body: body && JSON.stringify(body) });
  return reply.json();
}

function ask(fields, button, known) {
  room.innerHTML = fields + '<button type="button">' + button + '</button><p role="alert"></p>';
  room.querySelector('button').onclick = () => {
    const typed = [...room.querySelectorAll('input')].map((input) => [input.name, input.value]);
    signIn({ ...known, ...Object.fromEntries(typed) });
  };
}

async function signIn(given) {
  const { accessToken, needsCode, error } = await call('session', 'POST', given);
  if (needsCode) return ask('<label>Code <input name="code" autocomplete="one-time-code"></label>', 'Verify', given);
  if (error) return (room.querySelector('[role=alert]').textContent = error);
  localStorage.setItem(KEY, JSON.stringify({ accessToken }));
  show();
}

async function show() {
  const { username } = await call('me');
  if (!username) {
    ask('<label>Email <input name="username"></label> <label>Password <input name="password" type="password"></label>', 'Sign in');
    if (${hasProvider}) room.insertAdjacentHTML('beforeend', '<a href="/staff/sso">Continue with Leafpass</a>');
    return;
  }
  const { shifts } = await call('rota');
  room.innerHTML = '<p></p><button type="button">Sign out</button>';
  room.querySelector('p').textContent = username + ' works on ' + shifts.join(' and ');
  room.querySelector('button').onclick = () => call('session', 'DELETE').then(show);
}

const returned = Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
history.replaceState(null, '', location.pathname);
show().then(() => returned.ticket && signIn(returned));
`;
