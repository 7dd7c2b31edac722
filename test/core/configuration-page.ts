import type { z } from 'zod';
import { settingsBySection } from '../../core/config/schema.ts';

const INTRODUCTION = `# Configuration

Hearth reads these variables from the environment, then from \`.env\` in the folder it starts in. All are
optional. A blank value counts as unset, and a wrong one stops the start with the variable's name and the fix.

\`.env\` holds one \`NAME=value\` a line, with or without quotes, in any encoding that Windows or a Mac saves. Quote a value
that holds \`#\`. \`~/\` and \`\${NAME}\` are filled in, except within single quotes. A line that cannot be read stops the start
with its number, as does a name with two different values. A misspelt name gets a warning. UTF-8 is always safe: a file
in an older encoding that cannot be told for certain is refused, with the encoding's name.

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
