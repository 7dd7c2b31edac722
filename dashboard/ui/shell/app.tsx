import { useQuery } from '@tanstack/react-query';
import { Compass } from 'lucide-react';
import { Component, type ReactNode, Suspense, useEffect } from 'react';
import { Link, Route, Switch, useLocation } from 'wouter';
import { useRememberedAddresses } from '../lib/address.ts';
import { SIGN_IN_KEY } from '../lib/api.ts';
import { useRead } from '../lib/hooks.ts';
import { t } from '../lib/i18n.ts';
import { keepPlace } from '../lib/place.ts';
import { Empty, Failure, Loaded, Loading } from '../parts/states.tsx';
import { AlarmBanners } from './alarms.tsx';
import { lazyPage } from './lazy-page.tsx';
import { Navigation } from './navigation.tsx';
import { currentSignIn, SignIn } from './sign-in.tsx';
import { StaleBanner } from './stale.tsx';
import { WireLogBanner } from './wire-log.tsx';

const Workspace = lazyPage(() => import('../pages/workspace/page.tsx'));
const Turns = lazyPage(() => import('../pages/turns/page.tsx'));
const Turn = lazyPage(() => import('../pages/turn/page.tsx'));
const Overview = lazyPage(() => import('../pages/overview/page.tsx'));
const Review = lazyPage(() => import('../pages/review/page.tsx'));
const Household = lazyPage(() => import('../pages/household/page.tsx'));

export function App(): ReactNode {
  const signIn = useQuery({ queryKey: SIGN_IN_KEY, queryFn: currentSignIn, staleTime: Infinity });
  const { refetch } = signIn;
  useEffect(() => {
    // A sign-in link pasted into an open tab changes only the fragment, which loads nothing.
    const onChange = (): void => void (location.hash.startsWith('#token=') && refetch());
    addEventListener('hashchange', onChange);
    return () => removeEventListener('hashchange', onChange);
  }, [refetch]);
  return <Loaded query={signIn}>{(signedIn) => (signedIn ? <Shell /> : <SignIn />)}</Loaded>;
}

function Shell(): ReactNode {
  const [path] = useLocation();
  useRememberedAddresses();
  // Times are worded by the home's zone, so pages wait to learn it.
  const { isFetched } = useRead('GET /status');
  return (
    <div className="shell">
      <button type="button" className="skip" onClick={() => document.querySelector('main')?.focus()}>
        {t('nav.skip')}
      </button>
      <Navigation />
      <div className="content">
        <StaleBanner />
        <AlarmBanners />
        <WireLogBanner />
        <main tabIndex={-1} key={/^\/(household|review)/.exec(path)?.[0] ?? path} ref={keepPlace}>
          <Boundary>
            <Suspense fallback={<Loading />}>
              {isFetched && (
                <Switch>
                  <Route path="/" component={Workspace} />
                  <Route path="/turns" component={Turns} />
                  <Route path="/turns/:id">{({ id }) => <Turn id={id} />}</Route>
                  <Route path="/review/:tab?">{({ tab }) => <Review tab={tab} />}</Route>
                  <Route path="/overview" component={Overview} />
                  <Route path="/household/:tab?">{({ tab }) => <Household tab={tab} />}</Route>
                  <Route>
                    <Empty icon={Compass} title={t('notFound')}>
                      <Link href="/">{t('nav.workspace')}</Link>
                    </Empty>
                  </Route>
                </Switch>
              )}
            </Suspense>
          </Boundary>
        </main>
      </div>
    </div>
  );
}

class Boundary extends Component<{ children: ReactNode }, { error?: Error }> {
  override state: { error?: Error } = {};

  static getDerivedStateFromError(error: Error): { error: Error } {
    return { error };
  }

  override render(): ReactNode {
    const { error } = this.state;
    return error ? <Failure error={error} retry={() => location.reload()} /> : this.props.children;
  }
}
