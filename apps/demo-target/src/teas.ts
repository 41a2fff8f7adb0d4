export const TEAS = [
  { id: 1, name: 'Sencha', price: '8.50', notes: 'Grassy and sweet.' },
  { id: 2, name: 'Assam', price: '6.00', notes: 'Malty, and good with milk.' },
  { id: 3, name: 'Oolong', price: '11.00', notes: 'Roasted, with a hint of orchid.' },
];
