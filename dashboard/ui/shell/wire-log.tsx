import { Radio } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { MINUTE } from '../../../core/clock.ts';
import { risky } from '../lib/click-guard.ts';
import { clock, day, moment } from '../lib/format.ts';
import { useRead, useWrite } from '../lib/hooks.ts';
import { t } from '../lib/i18n.ts';
import { namedOptions, optionsOf } from '../parts/controls.tsx';
import { Choice, Form } from '../parts/form.tsx';
import { Dialog } from '../parts/layout.tsx';
import { Note, Problem } from '../parts/states.tsx';

const periods = ['15', '60', '1440', 'open'];

/** The shortest period that covers what is left. */
function periodUntil(until: number | null | undefined): string {
  const left = until ? Math.floor((until - Date.now()) / MINUTE) : Infinity;
  return periods.find((minutes) => Number(minutes) >= left) ?? 'open';
}

export function WireLogButton({ className }: { className?: string }): ReactNode {
  const [open, setOpen] = useState(false);
  return (
    <>
      <button type="button" className={className} aria-label={t('wire.title')} onClick={() => setOpen(true)}>
        <Radio />
        <span>{t('wire.title')}</span>
      </button>
      {open && <WireLogDialog onClose={() => setOpen(false)} />}
    </>
  );
}

function WireLogDialog({ onClose }: { onClose(): void }): ReactNode {
  const people = useRead('GET /people').data?.people;
  const { forced, on, personId, until } = useRead('GET /wire-log').data ?? {};
  const change = useWrite('PUT /wire-log', 'GET /wire-log');
  return (
    <Dialog title={t('wire.title')} text={t('wire.text')} onClose={onClose}>
      <Form
        submit={t('wire.start')}
        state={change}
        onSubmit={({ personId, minutes }) =>
          change.mutate(
            { body: { on: true, personId, minutes: Number(minutes) || null } },
            { onSuccess: onClose },
          )
        }
      >
        <Choice
          label={t('wire.whom')}
          // The choice can only be preset once its options are there.
          key={people?.length}
          defaultValue={personId ?? ''}
          name="personId"
          options={[['', t('everyone')], ...namedOptions(people)]}
        />
        <Choice
          label={t('wire.howLong')}
          name="minutes"
          defaultValue={on ? periodUntil(until) : '60'}
          options={optionsOf('wire.period', periods)}
        />
        {forced && <Note>{t('wire.forced')}</Note>}
      </Form>
    </Dialog>
  );
}

export function WireLogBanner(): ReactNode {
  const state = useRead('GET /wire-log', {}, { every: 5000 }).data;
  const people = useRead('GET /people', {}, { enabled: Boolean(state?.personId) }).data?.people;
  const change = useWrite('PUT /wire-log', 'GET /wire-log');
  if (!state?.on && !state?.forced) return null;
  const name = people?.find(({ id }) => id === state.personId)?.name ?? state.personId;
  const whom = name ? t('wire.forPerson', { name }) : t('wire.forAll');
  return (
    <div className="banner" role="status">
      <span className="dot pulse" />
      <p>
        <strong>{t('wire.on')}</strong> {state.forced ? t('wire.forced') : whom}{' '}
        {!state.forced &&
          state.until &&
          t('wire.until', { time: (day(state.until) === day(Date.now()) ? clock : moment)(state.until) })}
      </p>
      <Problem error={change.error} />
      {!state.forced && (
        <button
          {...risky}
          type="button"
          className="small"
          onClick={() => change.mutate({ body: { on: false } })}
        >
          {t('wire.stop')}
        </button>
      )}
    </div>
  );
}
