import { type ComponentProps, type ReactNode, useId, useState } from 'react';
import { ApiError } from '../lib/api.ts';
import { risky } from '../lib/click-guard.ts';
import { t } from '../lib/i18n.ts';
import { type Option, Select } from './controls.tsx';
import { Problem } from './states.tsx';

/** By the name of the field. Blank fields are absent, and ticked boxes of one name are joined with spaces. */
export type Values = Record<string, string | undefined>;

interface FormProps {
  submit: string;
  state: { isPending: boolean; error: Error | null };
  onSubmit(values: Values): void;
  onChange?(): void;
  children: ReactNode;
}

function valuesOf(form: HTMLFormElement): Values {
  const data = new FormData(form);
  return Object.fromEntries(
    [...data.keys()].map((name) => [name, data.getAll(name).join(' ').trim() || undefined]),
  );
}

/** A refusal that names fields is shown with the labels that they have in this form. */
function labelled(error: Error | null, form: HTMLFormElement | null): Error | null {
  if (!(error instanceof ApiError) || error.fields.length === 0) return error;
  const lines = error.fields.map(({ field, message }) => {
    const label = (form?.elements.namedItem(field) as HTMLInputElement | null)?.labels?.[0]?.textContent;
    return label ? t('error.field', { label, message }) : message;
  });
  return new Error(lines.join('\n'));
}

export function Form({ submit, state, onSubmit, onChange, children }: FormProps): ReactNode {
  const [form, setForm] = useState<HTMLFormElement | null>(null);
  return (
    <form
      ref={setForm}
      className="form"
      onChange={onChange}
      onSubmit={(event) => {
        event.preventDefault();
        if (!state.isPending) onSubmit(valuesOf(event.currentTarget));
      }}
    >
      {children}
      <Problem error={labelled(state.error, form)} />
      <footer>
        <button {...risky} type="submit" className="primary" aria-busy={state.isPending}>
          {submit}
        </button>
      </footer>
    </form>
  );
}

type InputProps = { label: string; hint?: string; suggestions?: Option[] } & ComponentProps<'input'>;

export function Input({ label, hint, suggestions, ...rest }: InputProps): ReactNode {
  const id = useId();
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      <input
        id={id}
        list={suggestions && `${id}-list`}
        aria-describedby={hint && `${id}-hint`}
        autoComplete="off"
        {...rest}
      />
      {hint && (
        <small id={`${id}-hint`} className="muted">
          {hint}
        </small>
      )}
      {suggestions && (
        <datalist id={`${id}-list`}>
          {suggestions.map(([value, text]) => (
            <option key={value} value={value} label={text} />
          ))}
        </datalist>
      )}
    </div>
  );
}

export function Choice({ label, ...rest }: { label: string } & ComponentProps<typeof Select>): ReactNode {
  const id = useId();
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      <Select id={id} {...rest} />
    </div>
  );
}

export function Check({ label, ...rest }: { label: string } & ComponentProps<'input'>): ReactNode {
  return (
    <label className="check whole">
      <input type="checkbox" {...rest} /> {label}
    </label>
  );
}
