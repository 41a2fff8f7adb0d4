/** All made up. Each signs in with its bearer token. */
export const TRADERS = {
  ines: {
    token: 'tI4nE8sQ2wZ6xV1b',
    email: 'ines@kettle.invalid',
    address: '4 Quay Lane',
    isManager: false,
    purchases: { 4101: 'Three chests of Assam', 4107: 'A crate of Sencha' },
  },
  omar: {
    token: 'tO7mA3rK9yH5uJ2c',
    email: 'omar@samovar.invalid',
    address: '19 Mill Row',
    isManager: false,
    purchases: { 4104: 'Twelve tins of Oolong' },
  },
  petra: {
    token: 'tP6eT1rL4aG8dF3m',
    email: 'petra@fernleaf.invalid',
    address: '1 Fern Street',
    isManager: true,
    purchases: {},
  },
} satisfies Record<string, Trader>;

export interface Trader {
  token: string;
  email: string;
  address: string;
  isManager: boolean;
  /** By number. Each has an order, an invoice and a receipt. */
  purchases: Record<string, string>;
}
