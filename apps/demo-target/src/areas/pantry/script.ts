/** It puts each URL together as it runs, so only a browser can find them. */
export const SCRIPT = `
const HOME = new URL('.', document.currentScript.src).pathname;
const api = (name, options) => fetch(HOME + ['api', name].join('/'), options);
const post = (name, value) =>
  api(name, { method: 'POST', headers: { 'content-type': 'application/json' }, body: JSON.stringify(value) });

function element(name, properties, ...children) {
  const made = Object.assign(document.createElement(name), properties);
  made.append(...children);
  return made;
}
const button = (text, onclick) => element('button', { type: 'button', onclick }, text);

function go(path) {
  history.pushState(null, '', HOME + path);
  draw();
}
function link(text, path) {
  const onclick = (event) => {
    event.preventDefault();
    go(path);
  };
  return element('a', { href: HOME + path, onclick }, text);
}

async function shelf() {
  const jars = await (await api('jars')).json();
  const found = element('output');
  const box = element('input', { type: 'search', placeholder: 'Find a jar' });
  let typing;
  box.addEventListener('input', () => {
    clearTimeout(typing);
    typing = setTimeout(async () => {
      found.textContent = await (await api('matches?' + new URLSearchParams({ name: box.value }))).text();
    }, 200);
  });
  const rows = jars.map(({ id, name }) => element('li', {}, link(name, ['jars', id].join('/'))));
  return [element('p', {}, box, found), element('ul', {}, ...rows)];
}

async function jar(id) {
  const { name } = await (await api(['jars', id].join('/'))).json();
  const note = element('textarea', { ariaLabel: 'Note' });
  return [
    element('h2', {}, name),
    element('div', {}, note, button('Save note', () => post('notes', { jar: id, text: note.value }))),
    button('Send a sample', () => api('parcel')),
    button('Delete jar', () => api('bin')),
  ];
}

async function recipes() {
  const { data } = await (await post('graphql', { query: '{ recipes { name } }' })).json();
  return data.recipes.map(({ name }) => element('p', {}, name));
}

async function suppliers() {
  const label = await api('label?' + new URLSearchParams({ name: 'Uji' }));
  return [element('p', {}, await label.text())];
}

async function draw() {
  const [section, id] = location.pathname.slice(HOME.length).split('/');
  const view = location.hash.endsWith('recipes') ? recipes : ({ jars: jar, suppliers }[section] ?? shelf);
  document.querySelector('main').replaceChildren(...(await view(id)));
}

const menu = element('div', { hidden: true }, button('Suppliers', () => go('suppliers')), button('Sign out', () => api('leave')));
document.body.prepend(
  element(
    'nav',
    {},
    link('Shelf', ''),
    element('a', { href: HOME + ['#', 'recipes'].join('/') }, 'Recipes'),
    button('More', () => (menu.hidden = !menu.hidden)),
    menu,
  ),
);
addEventListener('popstate', draw);
draw();
`;
