export type Redact = (text: string) => string;

/** Begins each token that Hearth gives out, so that one is known for a secret wherever it turns up. */
export const TOKEN_PREFIX = 'hearth_';
export const TOKEN_PATTERN = `${TOKEN_PREFIX}[0-9a-f]{64}`;

const HIDDEN = '[redacted]';

/** Shapes that are secret whoever owns them. None crosses a quote, so redacted JSON stays valid. */
const SHAPES: [RegExp, string][] = [
  [new RegExp(TOKEN_PATTERN, 'g'), HIDDEN],
  [/(?<!\d)\d{6,}:[\w-]{30,}/g, HIDDEN],
  [/\beyJ[\w-]{10,}\.[\w-]{10,}\.[\w-]{10,}/g, HIDDEN],
  [/\b(Bearer )[\w.~+/=-]{16,}/g, `$1${HIDDEN}`],
  [/([?&](?:access_token|token|api_key|authSig)=)[^&\s"\\]+/gi, `$1${HIDDEN}`],
  [/(:\/\/[^\s:/@"\\]*:)[^\s/@"\\]+@/g, `$1${HIDDEN}@`],
];

/** Nearly all text has none of them, and one pass tells. */
const ANY_SHAPE = new RegExp(SHAPES.map(([{ source }]) => source).join('|'), 'i');

/** Shorter values, such as the simulated home's `demo`, would blank out ordinary words. */
const SHORTEST_SECRET = 6;

/** The secrets of this process. Logs, traces, tool results and error replies pass through `redact`. */
export class Secrets {
  private values: string[] = [];

  add(...secrets: (string | undefined)[]): void {
    const forms = secrets.flatMap((secret) =>
      secret && secret.length >= SHORTEST_SECRET ? [secret, JSON.stringify(secret).slice(1, -1)] : [],
    );
    this.values = [...new Set([...this.values, ...forms])].sort((a, b) => b.length - a.length);
  }

  readonly redact: Redact = (text) => {
    const named = this.values.reduce((rest, secret) => rest.replaceAll(secret, HIDDEN), text);
    if (!ANY_SHAPE.test(named)) return named;
    return SHAPES.reduce((rest, [shape, hidden]) => rest.replace(shape, hidden), named);
  };
}

/** Redacts every string inside a JSON value. */
export function redactJson<T>(value: T, redact: Redact): T {
  if (value === undefined) return value;
  return JSON.parse(JSON.stringify(value, (_key, item) => (typeof item === 'string' ? redact(item) : item)));
}
