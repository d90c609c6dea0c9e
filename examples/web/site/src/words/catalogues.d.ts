// The module that site/catalogues.ts makes.
declare module 'virtual:catalogues' {
  const catalogues: import('../../catalogues').Catalogue[];
  export default catalogues;
}
