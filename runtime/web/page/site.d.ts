/** What `ship` writes at the top of the service worker: the folder of this release, and its files. */
declare const SITE: { release: string; files: string[] };
