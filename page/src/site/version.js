/** In the static site, the folder that holds this version's files. A server's page has none. */
export const SITE_VERSION = document.documentElement.dataset.site;
