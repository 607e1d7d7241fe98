// What `build.js` puts into the bundles.

declare module "*.py" {
  const text: string;
  export default text;
}

declare const BUILT: {
  /** Parts of docs/students.md, as HTML. */
  handout: string;
  /** Pyodide's folder in the site, and the size of each of its files. */
  python: { folder: string; sizes: Record<string, number> };
};
