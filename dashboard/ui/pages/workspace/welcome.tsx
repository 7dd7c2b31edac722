import { Circle, CircleAlert, CircleCheck } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { Setup } from '../../../contract/index.ts';
import { risky } from '../../lib/click-guard.ts';
import { useRead } from '../../lib/hooks.ts';
import { t } from '../../lib/i18n.ts';
import { Dialog } from '../../parts/layout.tsx';

const parts = ['home', 'model', 'telegram'] as const;
type Part = (typeof parts)[number];

const marks = { done: CircleCheck, down: CircleAlert, todo: Circle, pair: Circle };

function progressOf(setup: Setup, part: Part): keyof typeof marks {
  const { state } = setup[part];
  if (state === 'off' || (part === 'home' && setup.home.simulated)) return 'todo';
  if (state === 'down') return 'down';
  return part === 'telegram' && !setup.telegram.hasAdmin ? 'pair' : 'done';
}

/** The set-up and how much of it is done, for as long as some is not. */
function useUnfinished(): { setup: Setup; title: string } | undefined {
  const setup = useRead('GET /setup', {}, { every: 15_000 }).data;
  const done = parts.filter((part) => setup && progressOf(setup, part) === 'done').length;
  return setup && done < parts.length
    ? { setup, title: t('setup.progress', { done, all: parts.length }) }
    : undefined;
}

export function Welcome({ onExample }: { onExample(text: string): void }): ReactNode {
  const unfinished = useUnfinished();
  return (
    <div className="welcome">
      <div>
        <h2>{t('welcome.title')}</h2>
        <p className="muted">{t(unfinished?.setup.home.simulated ? 'welcome.simulated' : 'welcome.real')}</p>
      </div>
      <div className="row examples">
        {t('welcome.examples')
          .split('|')
          .map((example) => (
            <button key={example} {...risky} type="button" onClick={() => onExample(example)}>
              {example}
            </button>
          ))}
      </div>
      {unfinished && (
        <section className="setup" aria-label={t('setup.title')}>
          <header className="row spread">
            <h3>{t('setup.title')}</h3>
            <span className="muted fine">{unfinished.title}</span>
          </header>
          <Checklist setup={unfinished.setup} />
        </section>
      )}
    </div>
  );
}

export function SetupButton(): ReactNode {
  const [open, setOpen] = useState(false);
  const unfinished = useUnfinished();
  if (!unfinished) return null;
  return (
    <>
      <button type="button" className="small" onClick={() => setOpen(true)}>
        {unfinished.title}
      </button>
      {open && (
        <Dialog title={t('setup.title')} onClose={() => setOpen(false)}>
          <Checklist setup={unfinished.setup} />
        </Dialog>
      )}
    </>
  );
}

function Checklist({ setup }: { setup: Setup }): ReactNode {
  return (
    <>
      <ul className="checklist">
        {parts.map((part) => {
          const progress = progressOf(setup, part);
          const Mark = marks[progress];
          const { variables, detail } = setup[part];
          const advice = {
            todo: t(`setup.${part}.how`),
            pair: t('setup.pair'),
            down: detail ?? t('health.down'),
            done: t('setup.connected'),
          };
          return (
            <li key={part} className={progress}>
              <Mark />
              <div>
                <strong>{t(`setup.${part}`)}</strong>
                <p className="muted">{advice[progress]}</p>
                {progress === 'todo' && variables.map((name) => <code key={name}>{name}</code>)}
              </div>
            </li>
          );
        })}
      </ul>
      <p className="muted fine">{t('setup.where')}</p>
    </>
  );
}
