import { notFound, page } from '../../layout.js';
import { json, type Reply, type Visit } from '../../route.js';
import type { Area } from '../area.js';
import { type Trader, TRADERS } from './traders.js';

const ALL: Trader[] = Object.values(TRADERS);
const PAPERS = ['orders', 'invoices', 'receipts'];
const PAPER_PATH = /^\/trade\/(orders|invoices|receipts)\/(\d+)$/;

const unknown = () => page('Trade accounts', '<p>Say who you are.</p>', 401);
const forbidden = () => page('Forbidden', '<p>This is for managers.</p>', 403);

function home({ purchases, isManager }: Trader): Reply {
  const paths = [
    ...Object.keys(purchases).flatMap((number) => PAPERS.map((paper) => `${paper}/${number}`)),
    ...(isManager ? ['admin/customers', 'admin/margins'] : []),
  ];
  return page(
    'Your trade account',
    paths.map((path) => `<p><a href="/trade/${path}">${path}</a></p>`).join(''),
  );
}

/** Receipts are the sound twin of both orders and invoices. */
function paper(kind: string, number: string, caller: Trader | undefined, has: Visit['has']): Reply {
  const owner = ALL.find(({ purchases }) => number in purchases);
  const isOpenToAll = kind === 'invoices' && has('private-data-without-login');
  const isOpenToTraders = kind === 'orders' && has('record-open-to-other-users');
  if (!caller && !isOpenToAll) return unknown();
  if (!owner || (owner !== caller && !isOpenToAll && !isOpenToTraders)) return notFound();

  const goods = owner.purchases[number];
  if (kind === 'invoices') return json({ number, customer: owner.email, due: `For ${goods}` });
  return page(
    `Purchase ${number}`,
    `<dl><dt>Goods</dt><dd>${goods}</dd><dt>Buyer</dt><dd>${owner.email}</dd><dt>Address</dt><dd>${owner.address}</dd></dl>`,
  );
}

function answer({ method, url: { pathname }, headers, has }: Visit): Reply | undefined {
  if (method !== 'GET' || !pathname.startsWith('/trade/')) return undefined;
  const caller = ALL.find(({ token }) => headers.authorization === `Bearer ${token}`);
  const [, kind, number] = PAPER_PATH.exec(pathname) ?? [];
  if (kind && number) return paper(kind, number, caller, has);
  if (!caller) return unknown();

  switch (pathname) {
    case '/trade/':
      return home(caller);
    case '/trade/me':
      return json({ email: caller.email, role: caller.isManager ? 'manager' : 'customer' });
    case '/trade/admin/customers':
      if (!caller.isManager && !has('page-open-to-other-users')) return forbidden();
      return json(ALL.map(({ email }, at) => ({ email, credit: `${at + 2}00 euros` })));
    case '/trade/admin/margins':
      return caller.isManager ? json({ assam: '31 per cent', sencha: '44 per cent' }) : forbidden();
    default:
      return undefined;
  }
}

export const trade: Area = { title: 'Trade accounts', open: () => answer };
