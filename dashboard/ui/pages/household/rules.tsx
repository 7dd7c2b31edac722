import { Plus, Scale, X } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { directions } from '../../../../home/actions/directions.ts';
import { risky } from '../../lib/click-guard.ts';
import { useRead, useWrite } from '../../lib/hooks.ts';
import { t } from '../../lib/i18n.ts';
import { IconButton, optionsOf, RemoveButton } from '../../parts/controls.tsx';
import { Choice, Form, Input } from '../../parts/form.tsx';
import { Badge, Card, Dialog, Item } from '../../parts/layout.tsx';
import { Searchable } from '../../parts/searchable.tsx';
import { Empty, Loaded, Note, Problem } from '../../parts/states.tsx';
import { AccessFields, TargetInput, termsOf, useSubjects } from './fields.tsx';

const tones = { allow: 'good', ask: 'warn', deny: 'bad' } as const;

export function Rules(): ReactNode {
  return (
    <div className="columns">
      <div className="stack">
        <RuleList />
        <Protected />
      </div>
      <WhatIf />
    </div>
  );
}

function RuleList(): ReactNode {
  const [open, setOpen] = useState(false);
  const remove = useWrite('DELETE /rules/:id', 'GET /rules');
  return (
    <Card
      title={t('tab.rules')}
      text={t('rule.text')}
      actions={
        <button type="button" className="primary" onClick={() => setOpen(true)}>
          <Plus /> {t('rule.new')}
        </button>
      }
    >
      <Problem error={remove.error} />
      <Loaded query={useRead('GET /rules', {}, { every: 10_000 })}>
        {({ rules }) => (
          <Searchable
            rows={rules}
            textOf={({ text }) => text}
            empty={<Empty icon={Scale} title={t('rule.none')} text={t('rule.noneText')} />}
          >
            {({ id, effect, text, expired }) => (
              <Item key={id} lead={<span className="muted fine">#{id}</span>} title={text}>
                <Badge tone={expired ? 'plain' : tones[effect]}>
                  {t(expired ? 'rule.expired' : `effect.${effect}`)}
                </Badge>
                <RemoveButton label={t('rule.remove')} onConfirm={() => remove.mutate({ id: String(id) })} />
              </Item>
            )}
          </Searchable>
        )}
      </Loaded>
      {open && <RuleDialog onClose={() => setOpen(false)} />}
    </Card>
  );
}

/** A rule is read back in words before it is added. */
function RuleDialog({ onClose }: { onClose(): void }): ReactNode {
  const preview = useWrite('POST /rules/preview');
  const add = useWrite('POST /rules', 'GET /rules');
  return (
    <Dialog title={t('rule.new')} onClose={onClose}>
      <Form
        submit={t(preview.data ? 'rule.add' : 'rule.preview')}
        state={preview.data ? add : preview}
        onChange={preview.reset}
        onSubmit={(values) => {
          const call = { body: termsOf<'addRule'>(values) };
          if (preview.data) add.mutate(call, { onSuccess: onClose });
          else preview.mutate(call);
        }}
      >
        <Choice label={t('rule.who')} name="who" options={[['everyone', t('everyone')], ...useSubjects()]} />
        <Choice label={t('rule.effect')} name="effect" options={optionsOf('effect', Object.keys(tones))} />
        <AccessFields required />
        {preview.data && <Note>{[preview.data.text, ...preview.data.notes].join('\n')}</Note>}
      </Form>
    </Dialog>
  );
}

function WhatIf(): ReactNode {
  const ask = useWrite('POST /rules/what-if');
  // A verdict holds only for the rules that it was given under.
  const rules = useRead('GET /rules').data;
  const [askedUnder, setAskedUnder] = useState(rules);
  const answer = askedUnder === rules ? ask.data : undefined;
  return (
    <Card title={t('whatIf.title')} text={t('whatIf.text')}>
      <Form
        submit={t('whatIf.submit')}
        state={ask}
        onSubmit={({ who = '', target = '', action = '', at }) => {
          setAskedUnder(rules);
          ask.mutate({ body: { who, target, action, at } });
        }}
      >
        <Choice label={t('rule.who')} name="who" options={useSubjects()} />
        <Choice
          label={t('rule.action')}
          name="action"
          options={optionsOf('action', ['read', ...directions])}
        />
        <TargetInput
          label={t('kind.entity')}
          name="target"
          kind="entity"
          required
          placeholder={t('whatIf.targetHint')}
        />
        <Input label={t('filter.when')} name="at" placeholder={t('whatIf.whenHint')} />
      </Form>
      <div role="status">
        {answer && (
          <div className={`verdict ${tones[answer.verdict]}`}>
            <h3>{[t(`whatIf.${answer.verdict}`), answer.asked].filter(Boolean).join(' · ')}</h3>
            <p>{[answer.question, ...answer.reasons].join('\n')}</p>
          </div>
        )}
      </div>
    </Card>
  );
}

function Protected(): ReactNode {
  const devices = useRead('GET /rules').data?.protected ?? [];
  const set = useWrite('PUT /protected/:id', 'GET /rules');
  return (
    <Card title={t('protected.title')} text={t('protected.text')}>
      {devices.length > 0 && (
        <div className="row">
          {devices.map(({ id, name }) => (
            <span key={id} className="chip">
              {name}
              <IconButton
                {...risky}
                icon={X}
                label={t('names.remove', { name })}
                onClick={() => set.mutate({ id, body: { protected: false } })}
              />
            </span>
          ))}
        </div>
      )}
      <div className="inline-form">
        <Form
          key={devices.length}
          submit={t('add')}
          state={set}
          onSubmit={({ id }) => set.mutate({ id, body: { protected: true } })}
        >
          <TargetInput
            label={t('kind.entity')}
            name="id"
            kind="entity"
            required
            placeholder={t('protected.hint')}
          />
        </Form>
      </div>
    </Card>
  );
}
