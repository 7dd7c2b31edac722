import { X } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Link } from 'wouter';
import type { CaseDraft, CaseOutcome, GraphNode } from '../../contract/index.ts';
import { api } from '../lib/api.ts';
import { useRead, useWrite } from '../lib/hooks.ts';
import { t } from '../lib/i18n.ts';
import { IconButton, type Option } from './controls.tsx';
import { Check, Choice, Form, Input, type Values } from './form.tsx';
import { Dialog } from './layout.tsx';
import { NodeSearch } from './node-search.tsx';
import { Loaded, Note } from './states.tsx';

type Device = CaseDraft['devices'][number];

function listIn(text = ''): string[] {
  return text.split(/[,，、]/).flatMap((word) => word.trim() || []);
}

/** Such as "brightness=128, effect=none". */
export function settingsText(attributes: Device['attributes']): string {
  return Object.entries(attributes)
    .map(([name, value]) => `${name}=${value}`)
    .join(', ');
}

function settingsIn(text: string | undefined): Device['attributes'] {
  const pairs = listIn(text).map((pair) => pair.split('=').map((part) => part.trim()));
  const typed = (value: string): unknown =>
    /^(-?(0|[1-9]\d*)(\.\d+)?|true|false)$/.test(value) ? JSON.parse(value) : value;
  return Object.fromEntries(pairs.map(([name, value = '']) => [name, typed(value)]));
}

function outcomeOf(devices: Device[], values: Values): CaseOutcome {
  return {
    devices: devices.map(({ id, changes, after: drafted }) => {
      const [after, attributes] = [values[`after ${id}`], settingsIn(values[`settings ${id}`])];
      // A scene is acted on without reaching any state.
      const isActedOn = changes && drafted === undefined;
      const isChanged = isActedOn || after !== undefined || Object.keys(attributes).length > 0;
      return { id, before: values[`before ${id}`], after, attributes, changes: isChanged };
    }),
    says: listIn(values.says),
    tools: listIn(values.tools),
    asks: values.asks !== undefined,
  };
}

/** A button that saves a turn as a case. */
export function SaveCase({ turnId, text }: { turnId: string; text: string }): ReactNode {
  const [open, setOpen] = useState(false);
  const draft = useRead('GET /turns/:id/case', { id: turnId }, { enabled: open });
  return (
    <>
      <button type="button" onClick={() => setOpen(true)}>
        {t('case.save')}
      </button>
      {open && (
        <Dialog title={t('case.save')} text={t('quoted', { text })} onClose={() => setOpen(false)}>
          <Loaded query={draft}>{(loaded) => <CaseForm turnId={turnId} draft={loaded} />}</Loaded>
        </Dialog>
      )}
    </>
  );
}

function CaseForm({ turnId, draft }: { turnId: string; draft: CaseDraft }): ReactNode {
  const [devices, setDevices] = useState(draft.devices);
  const save = useWrite('PUT /turns/:id/case', 'GET /cases');
  async function add({ id: node, ref: id, name }: GraphNode): Promise<void> {
    const detail = await api('GET /ontology/node', { query: { node } }).catch(() => undefined);
    const changes = /^(scene|script|button)\./.test(id);
    setDevices((all) => [
      ...all.filter((each) => each.id !== id),
      { id, name, before: detail?.rawState, changes, attributes: {}, states: detail?.states ?? [] },
    ]);
  }
  if (save.isSuccess) {
    return (
      <div role="status">
        <Note>
          {t('case.saved')} <Link href="/review/cases">{t('tab.cases')}</Link>
        </Note>
      </div>
    );
  }
  return (
    <Form
      submit={t('save')}
      state={save}
      onSubmit={(values) => save.mutate({ id: turnId, body: outcomeOf(devices, values) })}
    >
      <p className="whole muted">{t('case.text')}</p>
      {devices.map((device) => (
        <DeviceFields
          key={device.id}
          device={device}
          onRemove={() => setDevices(devices.filter((each) => each !== device))}
        />
      ))}
      <div className="whole">
        <NodeSearch label={t('case.addDevice')} kind="entity" onSelect={add} />
      </div>
      <Input label={t('case.says')} name="says" defaultValue={draft.says.join(', ')} />
      <Input label={t('case.tools')} name="tools" defaultValue={draft.tools.join(', ')} />
      <Check label={t('case.asks')} name="asks" defaultChecked={draft.asks} />
    </Form>
  );
}

function DeviceFields({ device, onRemove }: { device: Device; onRemove(): void }): ReactNode {
  const { id, name, before, changes, after, attributes, states } = device;
  return (
    <fieldset className="case-device" aria-label={name}>
      <div className="heading">
        <strong>{name}</strong>
        <IconButton icon={X} label={t('names.remove', { name })} onClick={onRemove} />
      </div>
      <StateField label={t('case.before')} name={`before ${id}`} defaultValue={before} states={states} />
      <StateField
        states={states}
        label={t('case.after')}
        name={`after ${id}`}
        defaultValue={after}
        placeholder={t(changes && !after ? 'case.actedOn' : 'case.unchanged')}
      />
      <Input
        label={t('case.settings')}
        name={`settings ${id}`}
        defaultValue={settingsText(attributes)}
        placeholder="brightness=128"
      />
    </fieldset>
  );
}

interface StateProps extends Pick<Device, 'states'> {
  label: string;
  name: string;
  defaultValue: string | undefined;
  /** What leaving it blank means. */
  placeholder?: string;
}

/** A choice where the states are known, since a case that expects "On" or 开 could never pass. */
function StateField({ states, placeholder, ...field }: StateProps): ReactNode {
  if (states.length === 0) return <Input {...field} placeholder={placeholder} />;
  const blank: Option[] = placeholder ? [['', placeholder]] : [];
  return (
    <Choice {...field} options={[...blank, ...states.map(({ value, label }): Option => [value, label])]} />
  );
}
