/** Stands where a code or password was. */
export const HIDDEN = '••••';
