import { Check, Copy, type LucideIcon, Trash2 } from 'lucide-react';
import { type ComponentProps, type ReactNode, useState } from 'react';
import { risky } from '../lib/click-guard.ts';
import { t, wordFor } from '../lib/i18n.ts';

export type Option<Value extends string = string> = readonly [value: Value, label: string];

export function optionsOf<const Value extends string>(
  group: string,
  values: readonly Value[],
): Option<Value>[] {
  return values.map((value) => [value, wordFor(group, value)]);
}

export function namedOptions(things: { id: string; name: string }[] = []): Option[] {
  return things.map(({ id, name }) => [id, name]);
}

export function IconButton({
  icon: Icon,
  label,
  ...rest
}: { icon: LucideIcon; label: string } & ComponentProps<'button'>): ReactNode {
  return (
    <button type="button" className="icon" aria-label={label} title={label} {...rest}>
      <Icon />
    </button>
  );
}

interface SegmentedProps<Value extends string> {
  label: string;
  options: Option<Value>[];
  value: Value;
  onChange(value: NoInfer<Value>): void;
}

export function Segmented<Value extends string>(props: SegmentedProps<Value>): ReactNode {
  return (
    <fieldset className="segmented" aria-label={props.label}>
      {props.options.map(([value, label]) => (
        <button
          key={value}
          type="button"
          aria-pressed={value === props.value}
          onClick={() => props.onChange(value)}
        >
          {label}
        </button>
      ))}
    </fieldset>
  );
}

export function Select({ options, ...rest }: { options: Option[] } & ComponentProps<'select'>): ReactNode {
  return (
    <select {...rest}>
      {options.map(([value, label]) => (
        <option key={value} value={value}>
          {label}
        </option>
      ))}
    </select>
  );
}

interface FilterProps {
  label: string;
  options: Option[];
  value: string | undefined;
  onChange(value: string): void;
}

/** A choice that may be left open, and then shows its own name. */
export function Filter({ label, options, value = '', onChange }: FilterProps): ReactNode {
  const unlisted: Option[] = value && !options.some(([known]) => known === value) ? [[value, value]] : [];
  return (
    <Select
      aria-label={label}
      className={value ? 'filter set' : 'filter'}
      value={value}
      onChange={(event) => onChange(event.target.value)}
      options={[['', label], ...options, ...unlisted]}
    />
  );
}

/** Asks once more, in place, before it does what cannot be undone. */
export function RemoveButton({ label, onConfirm }: { label: string; onConfirm(): void }): ReactNode {
  const [armed, setArmed] = useState(false);
  return (
    <button
      {...risky}
      type="button"
      className={armed ? 'danger' : 'icon'}
      aria-label={armed ? undefined : label}
      title={label}
      onBlur={() => setArmed(false)}
      onClick={() => {
        setArmed(!armed);
        if (armed) onConfirm();
      }}
    >
      {armed ? t('confirm', { action: label }) : <Trash2 />}
    </button>
  );
}

/** The clipboard API exists only on HTTPS and localhost, and a home server is often on neither. */
async function copy(text: string, beside: HTMLElement): Promise<void> {
  if (navigator.clipboard) return navigator.clipboard.writeText(text);
  const field = Object.assign(document.createElement('textarea'), { value: text, className: 'unseen' });
  beside.after(field);
  field.select();
  const copied = document.execCommand('copy');
  field.remove();
  beside.focus();
  if (!copied) throw new Error('The browser refused to copy');
}

export function CopyButton({ label, text }: { label: string; text: string | undefined }): ReactNode {
  const [outcome, setOutcome] = useState<'copy.done' | 'copy.failed'>();
  const onClick = (button: HTMLElement): void =>
    void copy(text ?? '', button)
      .then(
        () => setOutcome('copy.done'),
        () => setOutcome('copy.failed'),
      )
      .then(() => setTimeout(() => setOutcome(undefined), 2000));
  return (
    <button
      type="button"
      className="small"
      disabled={text === undefined}
      onClick={(event) => onClick(event.currentTarget)}
    >
      {outcome === 'copy.done' ? <Check /> : <Copy />}
      <span aria-live="polite">{outcome ? t(outcome) : label}</span>
    </button>
  );
}
