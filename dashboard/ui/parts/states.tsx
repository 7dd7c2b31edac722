import { CircleAlert, Info, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '../lib/i18n.ts';

export function Empty(props: {
  icon: LucideIcon;
  title: string;
  text?: string;
  children?: ReactNode;
}): ReactNode {
  return (
    <div className="empty">
      <span className="empty-icon">
        <props.icon />
      </span>
      <h3>{props.title}</h3>
      {props.text && <p>{props.text}</p>}
      {props.children}
    </div>
  );
}

export function Loading(): ReactNode {
  return (
    <div className="loading" role="status" aria-label={t('loading')}>
      <span />
      <span />
      <span />
    </div>
  );
}

export function Failure({ error, retry }: { error: Error; retry(): void }): ReactNode {
  return (
    <div role="alert">
      <Empty icon={CircleAlert} title={t('error.title')} text={error.message}>
        <button type="button" onClick={() => retry()}>
          {t('error.retry')}
        </button>
      </Empty>
    </div>
  );
}

/** Why a change did not go through, if it did not. */
export function Problem({ error }: { error: Error | null }): ReactNode {
  return (
    error && (
      <p className="note bad" role="alert">
        <CircleAlert />
        <span>{error.message}</span>
      </p>
    )
  );
}

export function Note({ children }: { children: ReactNode }): ReactNode {
  return (
    <p className="note">
      <Info />
      <span>{children}</span>
    </p>
  );
}

interface LoadedProps<T> {
  query: { data: T | undefined; error: Error | null; refetch(): unknown };
  children(data: T): ReactNode;
}

export function Loaded<T>({ query, children }: LoadedProps<T>): ReactNode {
  if (query.data !== undefined) return children(query.data);
  return query.error ? <Failure error={query.error} retry={query.refetch} /> : <Loading />;
}

interface Pages {
  hasNextPage: boolean;
  isFetchingNextPage: boolean;
  error: Error | null;
  fetchNextPage(): unknown;
}

export function Older({ query }: { query: Pages }): ReactNode {
  return (
    query.hasNextPage && (
      <div className="older">
        <Problem error={query.error} />
        <button type="button" disabled={query.isFetchingNextPage} onClick={() => query.fetchNextPage()}>
          {t('older')}
        </button>
      </div>
    )
  );
}
