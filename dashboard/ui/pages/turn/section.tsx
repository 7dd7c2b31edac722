import type { ReactNode } from 'react';
import { t } from '../../lib/i18n.ts';
import { WireLogButton } from '../../shell/wire-log.tsx';

export function Section(props: { title: string; actions?: ReactNode; children: ReactNode }): ReactNode {
  return (
    <section className="section" aria-label={props.title}>
      <header>
        <h3>{props.title}</h3>
        <div className="row">{props.actions}</div>
      </header>
      {props.children}
    </section>
  );
}

export function NotRecorded(): ReactNode {
  return (
    <div className="not-recorded">
      <strong>{t('wire.wasOff')}</strong>
      <p className="muted">{t('wire.wasOffText')}</p>
      <WireLogButton className="small" />
    </div>
  );
}
