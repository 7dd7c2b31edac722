import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { parse } from 'dotenv';
import { SetupError } from '../core/errors.ts';
import { readSettingsFile } from '../core/text-file.ts';

type Fail = (cause: string) => never;

/** dotenv gets one setting at a time, because in a whole file it skips a bad line or a repeated name in silence. */
export function readEnvFile(path: string): Record<string, string> {
  if (!existsSync(path)) return {};
  const lines = readSettingsFile(path).split('\n');
  const variables: Record<string, string> = {};
  const setAt = new Map<string, number>();
  for (let at = 0; at < lines.length; at++) {
    if (/^\s*(#|$)/.test(lines[at] ?? '')) continue;
    const line = at + 1;
    const fail: Fail = (cause) => {
      throw new SetupError(`${path}, line ${line}: ${cause}.`);
    };
    let source = retyped(lines[at] ?? '');
    while (hasOpenQuote(source))
      source += `\n${lines[++at] ?? fail('the quotes must enclose the whole value')}`;
    const [name, value] = settingIn(source, { ...variables, ...process.env }, fail);
    // A blank counts as unset, so those of .env.example clash with nothing.
    if (value && variables[name] && variables[name] !== value)
      fail(`${name} is already set on line ${setAt.get(name)}. Keep one of the two lines`);
    if (!variables[name]) setAt.set(name, line);
    variables[name] ||= value;
  }
  return variables;
}

/** Editors curl the quotes around a value. Within double quotes, the \n of C:\new would be a line break. */
function retyped(line: string): string {
  return line
    .replace(/^([^=]*=\s*)[“”](.*?)[“”"](?=\s*(#|$))/, '$1"$2"')
    .replace(/^([^=]*=\s*)[‘’](.*?)[‘’'](?=\s*(#|$))/, "$1'$2'")
    .replace(/^([^=]*=\s*)"([a-z]:\\[^"]*)"/i, "$1'$2'");
}

function quoteOf(source: string): string | undefined {
  return /^[^=:]*[=:]\s*(["'`“”‘’])/.exec(source)?.[1];
}

function hasOpenQuote(source: string): boolean {
  const quote = quoteOf(source);
  return quote !== undefined && Object.values(parse(source))[0]?.[0] === quote;
}

function settingIn(source: string, known: Record<string, string | undefined>, fail: Fail): [string, string] {
  const [name, value] =
    Object.entries(parse(source))[0] ?? fail('write NAME=value on one line, or start a comment with #');
  const quote = quoteOf(source);
  if (!quote && value && source.includes(`${value}#`))
    fail('quote a value that holds #, or put a space before the comment');
  if (quote === "'") return [name, value];
  // dotenv-expand would also take the $ in a password for a name, and leave a blank for one that is not set.
  const filled = (quote === '"' ? value.replaceAll('\\"', '"') : value)
    .replace(/^~(?=\/)/, homedir)
    .replace(
      /\$\{(\w+)\}/g,
      (_, other: string) => known[other] ?? fail(`${other} is not set above this line`),
    );
  return [name, filled];
}
