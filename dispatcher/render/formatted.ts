export interface Entity {
  type: 'bold' | 'italic' | 'strikethrough' | 'code' | 'pre' | 'blockquote' | 'text_link';
  /** In UTF-16 units, as JavaScript counts. */
  offset: number;
  length: number;
  url?: string;
  language?: string;
}

/** Text with its formatting beside it. Nothing in the text is markup, so nothing needs escaping. */
export interface Formatted {
  text: string;
  entities: Entity[];
}

export function plain(text: string): Formatted {
  return { text, entities: [] };
}

export function join(parts: Formatted[], separator = ''): Formatted {
  const whole = plain('');
  parts.forEach(({ text, entities }, at) => {
    if (at > 0) whole.text += separator;
    for (const entity of entities)
      whole.entities.push({ ...entity, offset: entity.offset + whole.text.length });
    whole.text += text;
  });
  return whole;
}

export function styled({ text, entities }: Formatted, style: Omit<Entity, 'offset' | 'length'>): Formatted {
  if (!text) return plain('');
  // Telegram nests no quote in a quote, and bold within bold adds nothing.
  const inner = entities.filter(({ type }) => type !== style.type);
  return { text, entities: [{ ...style, offset: 0, length: text.length }, ...inner] };
}

export function slice({ text, entities }: Formatted, start: number, end: number): Formatted {
  return {
    text: text.slice(start, end),
    entities: entities.flatMap((entity) => {
      const from = Math.max(entity.offset, start);
      const length = Math.min(entity.offset + entity.length, end) - from;
      return length > 0 ? [{ ...entity, offset: from - start, length }] : [];
    }),
  };
}

/** Without formatting. A link's address moves into the text, so that it is not lost. */
export function unformatted({ text, entities }: Formatted): Formatted {
  let from = 0;
  const linked = entities
    .filter(({ url }) => url)
    .map(({ url, offset, length }) => {
      const before = text.slice(from, offset + length);
      from = offset + length;
      return `${before} (${url})`;
    });
  return plain(linked.join('') + text.slice(from));
}
