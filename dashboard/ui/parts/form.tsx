import { type ComponentProps, type ReactNode, useId } from 'react';
import { risky } from '../lib/click-guard.ts';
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

export function Form({ submit, state, onSubmit, onChange, children }: FormProps): ReactNode {
  return (
    <form
      className="form"
      onChange={onChange}
      onSubmit={(event) => {
        event.preventDefault();
        if (!state.isPending) onSubmit(valuesOf(event.currentTarget));
      }}
    >
      {children}
      <Problem error={state.error} />
      <footer>
        <button {...risky} type="submit" className="primary" aria-busy={state.isPending}>
          {submit}
        </button>
      </footer>
    </form>
  );
}

type InputProps = { label: string; suggestions?: Option[] } & ComponentProps<'input'>;

export function Input({ label, suggestions, ...rest }: InputProps): ReactNode {
  const id = useId();
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      <input id={id} list={suggestions && `${id}-list`} autoComplete="off" {...rest} />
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
