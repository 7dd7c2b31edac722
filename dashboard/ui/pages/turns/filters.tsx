import { Search, X } from 'lucide-react';
import { type ReactNode, type RefObject, useEffect, useRef, useState } from 'react';
import { lanes } from '../../../../core/conversation.ts';
import type { Params, SetParams } from '../../lib/address.ts';
import { useRead } from '../../lib/hooks.ts';
import { t } from '../../lib/i18n.ts';
import { Filter, namedOptions, type Option, optionsOf } from '../../parts/controls.tsx';
import { statusTones } from '../../parts/turn-badges.tsx';
import { periods } from './periods.ts';

export function Filters({ params, change }: { params: Params; change: SetParams }): ReactNode {
  const facets = useRead('GET /turns/facets').data;
  const choices: [name: 'person' | 'when' | 'status' | 'route' | 'tool' | 'lane', Option[]][] = [
    ['person', namedOptions(facets?.people)],
    ['when', optionsOf('when', [...periods, 'custom'])],
    ['status', optionsOf('status', Object.keys(statusTones))],
    ['route', optionsOf('route', facets?.routes ?? [])],
    ['tool', (facets?.tools ?? []).map((tool) => [tool, tool])],
    ['lane', optionsOf('lane', lanes)],
  ];
  // The address holds the words without the spaces around them, which the box must keep while typing.
  const [typed, setWords] = useState('');
  const words = typed.trim() === (params.q ?? '') ? typed : (params.q ?? '');
  const search = useSlashFocus();
  const clear = (): void => {
    setWords('');
    change(Object.fromEntries(Object.keys(params).map((name) => [name, undefined])));
  };
  return (
    <search className="filters">
      <label className="search">
        <Search />
        <input
          ref={search}
          type="search"
          maxLength={200}
          aria-label={t('turns.search')}
          placeholder={t('turns.search')}
          value={words}
          onChange={({ target }) => {
            setWords(target.value);
            change({ q: target.value.trim() });
          }}
        />
        <kbd>/</kbd>
      </label>
      {choices.map(([name, options]) => (
        <Filter
          key={name}
          label={t(`filter.${name}`)}
          options={options}
          value={params[name]}
          onChange={(value) => change({ [name]: value })}
        />
      ))}
      {params.when === 'custom' &&
        (['from', 'to'] as const).map((end) => (
          <input
            key={end}
            type="datetime-local"
            aria-label={t(`filter.${end}`)}
            defaultValue={params[end]}
            onChange={({ target }) => change({ [end]: target.value })}
          />
        ))}
      {params.conversation && (
        <button type="button" className="filter set" onClick={() => change({ conversation: undefined })}>
          {t('filter.conversation')} <X />
        </button>
      )}
      {Object.keys(params).length > 0 && (
        <button type="button" className="quiet" onClick={clear}>
          {t('filter.clear')}
        </button>
      )}
    </search>
  );
}

function useSlashFocus(): RefObject<HTMLInputElement | null> {
  const input = useRef<HTMLInputElement>(null);
  useEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      if (event.key !== '/' || event.target instanceof HTMLInputElement) return;
      event.preventDefault();
      input.current?.focus();
    };
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  }, []);
  return input;
}
