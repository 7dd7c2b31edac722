import { type ComponentType, lazy, type ReactNode, useEffect } from 'react';
import { api } from '../lib/api.ts';
import { useRead } from '../lib/hooks.ts';
import { t } from '../lib/i18n.ts';
import { Failure } from '../parts/states.tsx';

/** A browser never asks again for a module that failed, so only a reload can bring the page. */
const reload = (): void => location.reload();

/** A page whose code is fetched when it is first opened. */
export function lazyPage<Props extends object>(
  load: () => Promise<{ default: ComponentType<Props> }>,
): ComponentType<Props> {
  return lazy<ComponentType<Props>>(() =>
    load().catch(async () => ({
      default: await api('GET /status').then(
        () => Outdated,
        () => AwaitingHearth,
      ),
    })),
  );
}

function Outdated(): ReactNode {
  return <Failure error={new Error(t('error.outdated'))} retry={reload} />;
}

function AwaitingHearth(): ReactNode {
  const { isSuccess, isFetchedAfterMount, refetch } = useRead('GET /status', {}, { every: 2000 });
  const isBack = isSuccess && isFetchedAfterMount;
  useEffect(() => {
    if (isBack) reload();
  }, [isBack]);
  return <Failure error={new Error(t('error.unreachable'))} retry={refetch} />;
}
