const base = document.querySelector('base');
// The server's may be relative to the first page, and must not move with the next.
base?.setAttribute('href', base.href);

/** The path under which a proxy serves Hearth. Empty without one. */
export const ROOT = base ? new URL(base.href).pathname.replace(/\/$/, '') : '';
