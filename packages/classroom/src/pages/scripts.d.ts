/** Vite and vitest load a file whose import ends in `?raw` as text, which is how a page gets its scripts. */
declare module "*.browser.js?raw" {
  const source: string;
  export default source;
}
