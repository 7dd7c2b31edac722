import type { z } from 'zod';
import { settingsBySection } from '../../core/config/schema.ts';

const INTRODUCTION = `# Configuration

Hearth reads these variables from the environment, then from \`.env\` in the folder it starts in. All are
optional. A blank value counts as unset, and a wrong one stops the start with the variable's name and the fix.
\`.env\` may have quotes, Windows line ends, a byte-order mark, or be UTF-16. Quote a value that holds \`#\`.

<!-- Written from core/config/ by \`npm test -- test/core/config -u\`. -->
`;

/** The text of docs/configuration.md. */
export function configurationPage(): string {
  const sections = Object.entries(settingsBySection).map(([title, settings]) =>
    [
      `## ${title}\n`,
      '| Variable | Default | Meaning |',
      '|---|---|---|',
      ...Object.entries<z.ZodType>(settings).map(
        ([name, schema]) =>
          `| \`${name}\` | ${defaultOf(schema)} | ${schema.description?.replaceAll('|', '\\|')} |`,
      ),
    ].join('\n'),
  );
  return `${INTRODUCTION}\n${sections.join('\n\n')}\n`;
}

function defaultOf(schema: z.ZodType): string {
  const value = schema.parse(undefined);
  const shown = typeof value === 'boolean' ? (value ? 'on' : 'off') : String(value ?? '');
  return shown && `\`${shown}\``;
}
