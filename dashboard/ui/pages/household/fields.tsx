import { type ComponentProps, type ReactNode, useState } from 'react';
import { weekdays } from '../../../../core/clock.ts';
import { roles } from '../../../../core/person.ts';
import { directions } from '../../../../home/actions/directions.ts';
import type { BodyOf, QueryOf } from '../../../contract/index.ts';
import { useRead, useSettled } from '../../lib/hooks.ts';
import { t } from '../../lib/i18n.ts';
import { namedOptions, type Option, optionsOf } from '../../parts/controls.tsx';
import { Choice, Input, type Values } from '../../parts/form.tsx';

export function useSubjects(): Option[] {
  return [...namedOptions(useRead('GET /people').data?.people), ...optionsOf('anyone', roles)];
}

type TargetProps = ComponentProps<typeof Input> & { kind?: QueryOf<'searchNodes'>['kind'] };

/** Suggests what the home has. Entities are offered by id, since names need not be unique. */
export function TargetInput({ kind, ...rest }: TargetProps): ReactNode {
  const [text, setText] = useState('');
  const q = useSettled(text.trim());
  const found = useRead(
    'GET /ontology/search',
    { query: { q, kind, limit: 10 } },
    { enabled: q !== '', keep: true },
  );
  const suggestions = (found.data?.nodes ?? []).flatMap(({ kind, ref, name }): Option[] =>
    kind === 'class' || kind === 'attribute' ? [] : [[ref, name]],
  );
  return (
    <Input
      {...rest}
      maxLength={200}
      suggestions={suggestions}
      onInput={({ currentTarget }) => setText(currentTarget.value)}
    />
  );
}

/** What a rule or an invite covers. */
export function AccessFields({ required }: { required: boolean }): ReactNode {
  const rooms = useRead('GET /people').data?.rooms;
  return (
    <>
      <Choice
        label={t('rule.action')}
        name="action"
        options={[['', t('action.use')], ...optionsOf('action', ['read', 'change', ...directions])]}
      />
      <TargetInput label={t('rule.what')} name="what" required={required} placeholder={t('rule.whatHint')} />
      <Choice
        label={t('rule.where')}
        name="where"
        options={[['', t('rule.anywhere')], ...namedOptions(rooms)]}
      />
      <Input label={t('rule.hours')} name="hours" placeholder="21:00-07:00" />
      <fieldset className="days">
        <legend>{t('rule.days')}</legend>
        {weekdays.map((day) => (
          <label key={day}>
            <input type="checkbox" className="unseen" name="days" value={day} />
            {t(`day.${day}`)}
          </label>
        ))}
      </fieldset>
      <Input label={t('rule.until')} name="until" placeholder={t('rule.untilHint')} />
    </>
  );
}

/** The fields are named as the API names them, and the server checks their values. */
export function termsOf<Name extends 'addRule' | 'createInvite'>(values: Values): BodyOf<Name> {
  return { ...values, days: values.days?.split(' ') } as BodyOf<Name>;
}
