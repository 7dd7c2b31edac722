import type { ComponentType, ReactNode } from 'react';
import { Link } from 'wouter';
import { otherHomeZone } from '../lib/format.ts';
import { t, wordFor } from '../lib/i18n.ts';
import { Badge, Page } from './layout.tsx';
import { Note } from './states.tsx';

/** The views whose texts hold times of day that the server worded. */
const IN_HOME_TIME = ['people', 'rules', 'plans', 'automations', 'alerts'];

interface Props {
  section: 'household' | 'review';
  /** By name. The first is the default. */
  views: Record<string, ComponentType>;
  tab: string | undefined;
  /** How many things wait in a tab. */
  waiting?: Record<string, number | undefined>;
}

/** A page whose views each have an address. */
export function TabbedPage({ section, views, tab = '', waiting = {} }: Props): ReactNode {
  const names = Object.keys(views);
  const current = names.includes(tab) ? tab : (names[0] ?? '');
  const zone = otherHomeZone();
  const View = views[current] as ComponentType;
  return (
    <Page title={t(`nav.${section}`)} text={t(`${section}.text`)}>
      <nav className="tabs" aria-label={t(`nav.${section}`)}>
        {names.map((name) => (
          <Link
            key={name}
            href={`/${section}/${name}`}
            aria-current={name === current ? 'page' : undefined}
            ref={name === current ? reveal : undefined}
          >
            {wordFor('tab', name)}
            {Boolean(waiting[name]) && <Badge tone="warn">{waiting[name]}</Badge>}
          </Link>
        ))}
      </nav>
      {IN_HOME_TIME.includes(current) && zone && <Note>{t('time.homeZone', { zone })}</Note>}
      <View />
    </Page>
  );
}

function reveal(tab: HTMLElement | null): void {
  tab?.parentElement?.scrollTo({ left: tab.offsetLeft - innerWidth / 2 });
}
