import { Pencil, X } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Link } from 'wouter';
import { parsedJson } from '../../../core/json.ts';
import type { CaseDraft, CaseOutcome, GraphNode, ListedCase } from '../../contract/index.ts';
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
  // A comma inside brackets belongs to a value, as in rgb_color=[255,0,0].
  return text.split(/[,，、](?![^[]*\])/).flatMap((word) => word.trim() || []);
}

/** Such as "brightness=30%, effect=none". */
export function settingsText(attributes: Device['attributes']): string {
  return Object.entries(attributes)
    .map(([name, value]) => `${name}=${Array.isArray(value) ? JSON.stringify(value) : value}`)
    .join(', ');
}

function settingsIn(text: string | undefined): Device['attributes'] {
  const pairs = listIn(text).map((pair) => pair.split('=').map((part) => part.trim()));
  return Object.fromEntries(pairs.map(([name, value = '']) => [name, parsedJson(value) ?? value]));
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
    nothing: values.nothing !== undefined,
  };
}

/** A button that saves a turn as a case, or reopens the one that it has. */
export function SaveCase({ turnId, text }: { turnId: string; text: string }): ReactNode {
  const [open, setOpen] = useState(false);
  const isSaved = useRead('GET /cases').data?.cases.some((each) => each.turnId === turnId);
  const title = t(isSaved ? 'case.edit' : 'case.save');
  return (
    <>
      <button type="button" onClick={() => setOpen(true)}>
        {title}
      </button>
      {open && (
        <Dialog title={title} text={t('quoted', { text })} onClose={() => setOpen(false)}>
          <TurnCase turnId={turnId} />
        </Dialog>
      )}
    </>
  );
}

function TurnCase({ turnId: id }: { turnId: string }): ReactNode {
  const draft = useRead('POST /turns/:id/case/draft', { id }, { once: true });
  const save = useWrite('PUT /turns/:id/case', 'GET /cases');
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
    <Loaded query={draft}>
      {(loaded) => <CaseForm draft={loaded} state={save} onSubmit={(body) => save.mutate({ id, body })} />}
    </Loaded>
  );
}

/** A button that reopens a saved case, whose turn may have expired. */
export function EditCase({ saved }: { saved: ListedCase }): ReactNode {
  const [open, setOpen] = useState(false);
  const save = useWrite('PUT /cases/:id', 'GET /cases');
  const close = (): void => {
    setOpen(false);
    save.reset();
  };
  return (
    <>
      <IconButton icon={Pencil} label={t('case.edit')} onClick={() => setOpen(true)} />
      {open && (
        <Dialog title={t('case.edit')} text={t('quoted', { text: saved.text })} onClose={close}>
          <CaseForm
            draft={{ ...saved, basis: 'saved' }}
            state={save}
            onSubmit={(body) => save.mutate({ id: saved.id, body }, { onSuccess: close })}
          />
        </Dialog>
      )}
    </>
  );
}

interface FormProps {
  draft: CaseDraft;
  state: { isPending: boolean; error: Error | null };
  onSubmit(outcome: CaseOutcome): void;
}

function CaseForm({ draft, state, onSubmit }: FormProps): ReactNode {
  const [devices, setDevices] = useState(draft.devices);
  async function add({ id: node, ref: id, name }: GraphNode): Promise<void> {
    const detail = await api('GET /ontology/node', { query: { node } }).catch(() => undefined);
    const changes = /^(scene|script|button)\./.test(id);
    setDevices((all) => [
      ...all.filter((each) => each.id !== id),
      { id, name, before: detail?.rawState, changes, attributes: {}, states: detail?.states ?? [] },
    ]);
  }
  return (
    <Form submit={t('save')} state={state} onSubmit={(values) => onSubmit(outcomeOf(devices, values))}>
      <p className="whole muted">
        {t(`case.basis.${draft.basis}`)} {t('case.text')}
      </p>
      {draft.reply && <p className="note case-reply">{draft.reply}</p>}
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
      <div className="whole stack">
        <Input label={t('case.says')} name="says" defaultValue={draft.says.join(', ')} />
        <Input
          label={t('case.tools')}
          hint={t('case.toolsHint')}
          name="tools"
          defaultValue={draft.tools.join(', ')}
        />
      </div>
      <Check label={t('case.asks')} name="asks" defaultChecked={draft.asks} />
      <Check label={t('case.onlyNothing')} name="nothing" defaultChecked={draft.nothing} />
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
        states={states.filter(({ value }) => value !== 'unavailable')}
        label={t('case.after')}
        name={`after ${id}`}
        defaultValue={after}
        placeholder={t(changes && !after ? 'case.actedOn' : 'case.unchanged')}
      />
      <Input
        label={t('case.settings')}
        name={`settings ${id}`}
        defaultValue={settingsText(attributes)}
        placeholder={id.startsWith('light.') ? 'brightness=30%' : t('case.settingsHint')}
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
