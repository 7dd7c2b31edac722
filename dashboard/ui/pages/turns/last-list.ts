let lastSearch = '';

export function rememberList(search: string): void {
  lastSearch = search;
}

/** The list as it was last filtered, so that going back from a turn does not lose the search. */
export function lastListPath(): string {
  return `/turns${lastSearch}`;
}
