import { ChartNoAxesColumn, House, ListChecks, ListTree, LogOut, Users } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link, useLocation } from 'wouter';
import type { SignedIn } from '../../contract/index.ts';
import icon from '../icon.svg';
import { useLastAddress } from '../lib/address.ts';
import { forgetSignIn, queryClient, SIGN_IN_KEY } from '../lib/api.ts';
import { useRead, useWrite } from '../lib/hooks.ts';
import { t } from '../lib/i18n.ts';
import { forgetKept } from '../lib/kept.ts';
import { IconButton } from '../parts/controls.tsx';
import { Badge, Dialog } from '../parts/layout.tsx';
import { Problem } from '../parts/states.tsx';
import { Preferences } from './preferences.tsx';
import { WireLogButton } from './wire-log.tsx';

const pages = [
  ['workspace', '', House],
  ['turns', 'turns', ListTree],
  ['review', 'review', ListChecks],
  ['overview', 'overview', ChartNoAxesColumn],
  ['household', 'household', Users],
] as const;

export function Navigation(): ReactNode {
  const section = useLocation()[0].split('/')[1];
  const { data: status, error } = useRead('GET /status', {}, { every: 5000 });
  const workspace = useLastAddress('/');
  const byHomeAssistant = queryClient.getQueryData<SignedIn>(SIGN_IN_KEY)?.byHomeAssistant;
  const signOut = useWrite('DELETE /auth/session');
  const alerts: Record<string, number | undefined> = {
    overview: status?.health.filter(({ state }) => state === 'down').length,
    review: useRead('GET /attention', {}, { every: 60_000 }).data?.groups.length,
    household: status && status.pendingApprovals + status.alarms.length,
  };
  return (
    <header className="side">
      <Link href="/" className="brand">
        <img src={icon} alt="" width={26} height={26} />
        <span>Hearth</span>
      </Link>
      <nav>
        {pages.map(([name, path, Icon]) => (
          <Link
            key={name}
            href={path ? `/${path}` : workspace}
            aria-current={section === path ? 'page' : undefined}
          >
            <Icon />
            {t(`nav.${name}`)}
            {Boolean(alerts[name]) && (
              <Badge
                tone={name === 'overview' || (name === 'household' && status?.alarms.length) ? 'bad' : 'warn'}
              >
                {alerts[name]}
              </Badge>
            )}
          </Link>
        ))}
      </nav>
      <div className="side-foot">
        <span role="status">{error && <Badge tone="bad">{t('nav.offline')}</Badge>}</span>
        <WireLogButton className="quiet wire-button" />
        <div className="row">
          <Preferences />
          {!byHomeAssistant && (
            <IconButton
              icon={LogOut}
              label={t('nav.signOut')}
              onClick={() =>
                signOut.mutate(
                  {},
                  {
                    onSuccess: () => {
                      forgetSignIn();
                      forgetKept();
                    },
                  },
                )
              }
            />
          )}
        </div>
      </div>
      {signOut.error && (
        <Dialog title={t('nav.stillSignedIn')} onClose={signOut.reset}>
          <Problem error={signOut.error} />
        </Dialog>
      )}
    </header>
  );
}
