import { Marked, type MarkedToken, type Token, type TokenizerExtension } from 'marked';

const literal = (raw: string): Token => ({ type: 'escape', raw, text: raw });
const never = (): undefined => undefined;

/** 2*3*4, 3米*4米 and 2**8 are arithmetic. */
const arithmetic: TokenizerExtension = {
  name: 'arithmetic',
  level: 'inline',
  tokenizer(source, before) {
    if (!source.startsWith('*')) return undefined;
    const stars = /^[\w)]\*(?=[\w(])|^\p{L}\*(?=\d)|^\d\*\*(?=\d)/u.exec(
      `${before.at(-1)?.raw.at(-1) ?? ' '}${source.slice(0, 3)}`,
    );
    return stars ? literal(stars[0].slice(1)) : undefined;
  },
};

/** CommonMark wants a space after `**温度：**`, and Chinese has none. */
const tightBold: TokenizerExtension = {
  name: 'tightBold',
  level: 'inline',
  tokenizer(source) {
    const [raw, text] = /^\*\*(?!\s)((?:\\.|`[^`\n]*`|[^*\\`\n])+)(?<!\s)\*\*(?!\*)/.exec(source) ?? [];
    return raw && text ? { type: 'strong', raw, text, tokens: this.lexer.inlineTokens(text) } : undefined;
  },
};

const marked = new Marked({
  gfm: true,
  // The last is tried first.
  extensions: [tightBold, arithmetic],
  tokenizer: {
    // HTML and link definitions stay as the text they are.
    html: never,
    tag: never,
    def: never,
    // A lone tilde is a range, as in 20~25°C. False leaves the rest to marked.
    del: (source) => (source.startsWith('~~') ? false : undefined),
    // Telegram finds bare addresses itself. marked's own rule would swallow the Chinese that follows one.
    url(source) {
      const address = /^https?:\/\/[\w.~:/?#@!$&'()+,;=%-]+/.exec(source)?.[0];
      return address
        ? { type: 'link', raw: address, href: address, text: address, tokens: [literal(address)] }
        : undefined;
    },
  },
});

export function lex(markdown: string): MarkedToken[] {
  return marked.lexer(markdown) as MarkedToken[];
}

export function lexInline(markdown: string): Token[] {
  return marked.Lexer.lexInline(markdown, marked.defaults);
}
