import type { z } from 'zod';
import { settingsBySection } from '../../core/config/schema.ts';

const INTRODUCTION = `# Configuration

Put settings in a file named \`.env\`, in the folder where Hearth starts, and restart it:

\`\`\`sh
TELEGRAM_BOT_TOKEN=123456:ABC-DEF
HA_URL=http://homeassistant.local:8123
HA_TOKEN=…
\`\`\`

Every setting is optional, and a blank value counts as unset. A variable in the environment overrides the file. \`~/\` and
\`\${NAME}\` are filled in, except within single quotes. Quote a value that holds \`#\`.

Hearth will not start with a wrong value, a line that it cannot read, or one name with two different values. It says
which, and how to fix it. A misspelt name only gets a warning. Save the file as UTF-8 if you can: other encodings are read
only when they can be told for certain.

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
