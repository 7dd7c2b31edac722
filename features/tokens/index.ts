import type { Feature, Scope } from '../../agent/feature.ts';
import { bullets, paragraphs } from '../../agent/reply/lists.ts';
import { derivedId } from '../../core/ids.ts';
import type { Reply } from '../../core/reply.ts';
import { label, t } from '../../core/translate.ts';
import { MAX_TOKEN_NAME, type Token, Tokens } from '../../db/tokens.ts';
import { isKeyword } from '../../home/policy/vocabulary.ts';
import type { Host } from '../host.ts';

const REVOKE = 'revoke';
const MAX_EACH = 10;

function mayMake({ turn: { person } }: Scope): boolean {
  return person.role === 'admin' || person.role === 'member';
}

/** /tokens: people make tokens for their own MCP clients. An admin can see and revoke everyone's. */
export function tokens({ storage, clock, config }: Host): Feature {
  const store = new Tokens(storage.db);
  const say = ({ turn }: Scope, key: string, values = {}): Reply => ({
    text: t(turn.language, `tokens:${key}`, values),
    private: true,
  });
  const visible = async ({ turn: { person } }: Scope): Promise<Token[]> =>
    (await store.list()).filter(({ personId }) => person.role === 'admin' || personId === person.id);

  async function list(scope: Scope): Promise<Reply> {
    const { language } = scope.turn;
    const all = await visible(scope);
    const lines = all.map(({ name, personName }) => t(language, 'tokens:line', { name, personName }));
    return {
      text: paragraphs(
        bullets(lines) || say(scope, 'none').text,
        say(scope, mayMake(scope) ? 'usage' : 'adults').text,
      ),
      buttons: all.map(({ id, name, personName }) => [
        { label: label(language, 'tokens:revoke', { name, personName }), data: `${REVOKE}:${id}` },
      ]),
      private: true,
    };
  }

  async function add(name: string, scope: Scope): Promise<Reply> {
    const { id, person, conversation } = scope.turn;
    if (!mayMake(scope)) return say(scope, 'adults');
    // Only Telegram's copy is wiped once it is delivered.
    if (conversation.address.channel !== 'telegram') return say(scope, 'elsewhere');
    if (name.length > MAX_TOKEN_NAME) return say(scope, 'long', { max: MAX_TOKEN_NAME });
    const own = (await store.list()).filter(({ personId }) => personId === person.id);
    if (own.length >= MAX_EACH) return say(scope, 'many', { max: MAX_EACH });
    const secret = await store.create(derivedId(id), person.id, name, clock.now());
    return say(scope, 'added', { name, secret, port: config.HEARTH_PORT });
  }

  async function revoke(isMeant: (token: Token) => boolean, scope: Scope): Promise<Reply> {
    const [token, another] = (await visible(scope)).filter(isMeant);
    if (another) return list(scope);
    return token && (await store.revoke(token.id))
      ? say(scope, 'revoked', { name: token.name })
      : say(scope, 'gone');
  }

  return {
    name: 'tokens',
    commands: {
      tokens({ args }, scope) {
        const [word = '', ...rest] = args.trim().split(/\s+/);
        const name = rest.join(' ');
        if (name && isKeyword('add', word)) return add(name, scope);
        if (name && isKeyword('remove', word))
          return revoke((token) => token.name.toLowerCase() === name.toLowerCase(), scope);
        return list(scope);
      },
    },
    buttons: { [REVOKE]: ({ data }, scope) => revoke(({ id }) => data === `${REVOKE}:${id}`, scope) },
  };
}
