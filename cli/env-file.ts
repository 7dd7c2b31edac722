import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { parse } from 'dotenv';
import { SetupError } from '../core/errors.ts';
import { readSettingsFile } from '../core/text-file.ts';

/** What sh, cmd, PowerShell and a compose file put before a name. */
const PREFIX = /(?:export +|set +|\$env:|- +)?/;
/** Only a quoted value may run over several lines. */
const VALUE = /(?:"(?:\\"|[^"])*"|'[^']*')[ \t]*(?:#.*)?$|.*/;
const SETTING_OR_LINE = new RegExp(
  `^[ \\t]*${PREFIX.source}(?<name>[\\w.-]+)[ \\t]*(?:[=＝：]|: )[ \\t]*(?<value>${VALUE.source})|^.+`,
  'gm',
);
const COMMENT = /^\s*($|[#＃;[]|\/\/)/;

/** dotenv skips what it cannot read, which would leave a setting off with no word of why. This names the line. */
export function readEnvFile(path: string): Record<string, string> {
  if (!existsSync(path)) return {};
  // Chinese keyboards and word processors make curly quotes.
  const text = readSettingsFile(path).replace(/[“”]/g, '"').replace(/[‘’]/g, "'");
  const variables: Record<string, string> = {};
  for (const { 0: line, index, groups: { name, value = '' } = {} } of text.matchAll(SETTING_OR_LINE)) {
    const fail = (cause: string): never => {
      throw new SetupError(`${path}, line ${text.slice(0, index).split('\n').length}: ${cause}.`);
    };
    if (!name && !COMMENT.test(line)) fail('write NAME=value on one line, or start a comment with #');
    if (!name) continue;
    const written = unquoted(value, fail);
    const filled = value.startsWith("'")
      ? written
      : expanded(written, { ...variables, ...process.env }, fail);
    // The blanks of .env.example must not undo what was pasted above them.
    variables[name] = filled || (variables[name] ?? '');
  }
  return variables;
}

type Fail = (cause: string) => never;

function unquoted(value: string, fail: Fail): string {
  if (/^[^"'`\s#]+#/.test(value)) fail('quote a value that holds #, or put a space before the comment');
  // Within double quotes, dotenv would turn the \n of C:\new into a line break.
  const source = value.replace(/^"([a-z]:\\[^"]*)"/i, "'$1'");
  const read = parse(`VALUE=${source}`).VALUE ?? '';
  if (/^["']/.test(source) && read[0] === source[0]) fail('the quotes must enclose the whole value');
  return source.startsWith('"') ? read.replaceAll('\\"', '"') : read;
}

/** As a shell would. Docker Compose, which reads the same file, fills in `${NAME}` too. */
function expanded(value: string, variables: Record<string, string | undefined>, fail: Fail): string {
  return value
    .replace(/^~(?=\/)/, homedir)
    .replace(
      /\$\{(\w+)\}/g,
      (_, name: string) => variables[name] ?? fail(`${name} is not set above this line`),
    );
}
