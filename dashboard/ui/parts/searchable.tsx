import { Search, SearchX } from 'lucide-react';
import type { ReactNode } from 'react';
import { useAddress } from '../lib/address.ts';
import { t } from '../lib/i18n.ts';
import { Empty } from './states.tsx';

/** A list this long gets a search box. */
const LONG = 8;

interface Props<Row> {
  rows: Row[];
  textOf(row: Row): string;
  /** Of its words in the address, for a page with two lists. */
  name?: string;
  empty?: ReactNode;
  children(row: Row): ReactNode;
}

export function Searchable<Row>({ rows, textOf, name = 'q', empty, children }: Props<Row>): ReactNode {
  const [params, change] = useAddress();
  const typed = params[name] ?? '';
  const words = typed.toLowerCase().split(/\s+/);
  const found = rows.filter((row) => words.every((word) => textOf(row).toLowerCase().includes(word)));
  if (rows.length === 0) return empty;
  return (
    <>
      {(rows.length >= LONG || typed) && (
        <label className="search">
          <Search />
          <input
            type="search"
            aria-label={t('search')}
            placeholder={t('search')}
            value={typed}
            onChange={({ target }) => change({ [name]: target.value })}
          />
        </label>
      )}
      {found.length === 0 ? <Empty icon={SearchX} title={t('noMatch')} /> : <ul>{found.map(children)}</ul>}
    </>
  );
}
