import { X } from 'lucide-react';
import { type ReactNode, useEffect, useId, useRef } from 'react';
import { t } from '../lib/i18n.ts';
import { IconButton } from './controls.tsx';

export type Tone = 'plain' | 'good' | 'warn' | 'bad' | 'model' | 'tool';

interface Titled {
  title: string;
  text?: string;
  actions?: ReactNode;
  children: ReactNode;
}

export function useTitle(title: string): void {
  useEffect(() => {
    document.title = `${title} · Hearth`;
  }, [title]);
}

export function Page({ title, text, actions, children }: Titled): ReactNode {
  useTitle(title);
  return (
    <div className="page">
      <header className="heading">
        <div>
          <h1>{title}</h1>
          {text && <p>{text}</p>}
        </div>
        <div className="row">{actions}</div>
      </header>
      {children}
    </div>
  );
}

export function Card({ title, text, actions, children }: Titled): ReactNode {
  return (
    <section className="card" aria-label={title}>
      <header className="heading">
        <div>
          <h2>{title}</h2>
          {text && <p>{text}</p>}
        </div>
        {actions && <div className="row">{actions}</div>}
      </header>
      {children}
    </section>
  );
}

export function Dialog({ title, text, children, onClose }: Titled & { onClose(): void }): ReactNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  const opener = useRef(document.activeElement).current;
  useEffect(() => {
    const element = dialog.current as HTMLDialogElement;
    element.showModal();
    // The focus is lost with the control that had it, as when a form gives way to its result.
    const watcher = new MutationObserver(() => {
      if (document.activeElement === document.body) element.querySelector<HTMLElement>('a, button')?.focus();
    });
    watcher.observe(element, { childList: true, subtree: true });
    return () => {
      watcher.disconnect();
      // Browsers give the focus back when a dialog is closed, but not when it is removed.
      // They tell of a closing later, by when a quick hand may have moved on.
      if (document.activeElement === document.body) (opener as HTMLElement | null)?.focus();
    };
  }, [opener]);
  return (
    <dialog ref={dialog} aria-labelledby={titleId} onClose={onClose}>
      <div className="stack">
        <header>
          <h2 id={titleId}>{title}</h2>
          {text && <p className="muted">{text}</p>}
        </header>
        {children}
      </div>
      <IconButton icon={X} label={t('close')} onClick={() => dialog.current?.close()} />
    </dialog>
  );
}

export function Badge({ tone = 'plain', children }: { tone?: Tone; children: ReactNode }): ReactNode {
  return <span className={`badge ${tone}`}>{children}</span>;
}

export function Avatar({ name }: { name: string }): ReactNode {
  return (
    <span className="avatar" aria-hidden="true">
      {[...name][0]}
    </span>
  );
}

export type Fact = [name: string, value: ReactNode];

/** Named values side by side. Those without a value are left out. */
export function Facts({ facts, className = 'facts' }: { facts: Fact[]; className?: string }): ReactNode {
  return (
    <dl className={className}>
      {facts.map(
        ([name, value]) =>
          value !== undefined && (
            <div key={name}>
              <dt>{name}</dt>
              <dd>{value}</dd>
            </div>
          ),
      )}
    </dl>
  );
}

export function Table({ columns, children }: { columns: string[]; children: ReactNode }): ReactNode {
  return (
    <div className="table">
      <table>
        <thead>
          <tr>
            {columns.map((column) => (
              <th key={column}>{column}</th>
            ))}
          </tr>
        </thead>
        <tbody>{children}</tbody>
      </table>
    </div>
  );
}

/** One line of a list: what it is, a quieter second line, and what can be done with it. */
export function Item(props: {
  lead?: ReactNode;
  title: ReactNode;
  text?: ReactNode;
  below?: ReactNode;
  children?: ReactNode;
}): ReactNode {
  return (
    <li className="item">
      {props.lead}
      <div className="item-text">
        <div>{props.title}</div>
        {props.text && <div className="muted">{props.text}</div>}
      </div>
      {props.children && <div className="row">{props.children}</div>}
      {props.below}
    </li>
  );
}
