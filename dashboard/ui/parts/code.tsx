import { type ReactNode, useState } from 'react';
import { number } from '../lib/format.ts';
import { t } from '../lib/i18n.ts';
import { pretty } from '../lib/json.ts';

const FIRST_CHARS = 20_000;
const KEY_AT_LINE_START = /^( *"(?:[^"\\\n]|\\.)*":)/m;

/** Text as it is, and anything else as JSON. A very long value is drawn only on request. */
export function Code({ value }: { value: unknown }): ReactNode {
  const [whole, setWhole] = useState(false);
  const text = pretty(value);
  const shown = whole ? text : text.slice(0, FIRST_CHARS);
  const pieces = typeof value === 'string' ? [shown] : shown.split(KEY_AT_LINE_START);
  return (
    <pre className="code">
      {pieces.map((piece, place) => (place % 2 ? <b key={place}>{piece}</b> : piece))}
      {shown.length < text.length && (
        <button type="button" className="small" onClick={() => setWhole(true)}>
          {t('showAll', { chars: number(text.length) })}
        </button>
      )}
    </pre>
  );
}
