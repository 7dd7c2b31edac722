import { z } from 'zod';
import type { Feature, Handled, Scope } from '../../agent/feature.ts';
import { locatePhrase } from '../../agent/resolver/plan.ts';
import { sentenceReader, type Understood } from '../../agent/resolver/sentence-reader.ts';
import type { Situation } from '../../agent/resolver/situation.ts';
import { t } from '../../core/translate.ts';
import { thingsMeant } from '../../home/ontology/found.ts';
import type { Thing } from '../../home/ontology/ontology.ts';
import { stateText } from '../../home/state-text.ts';
import { SentenceForms } from '../../language/sentence-forms.ts';
import type { Utterance } from '../../language/utterance.ts';
import { type Host, resolving } from '../host.ts';

const PLAYER = 'media_player';
const MAX_PLAYERS = 10;
const forms = new SentenceForms<'playing'>('playing.yaml');
const text = z.coerce.string().optional();
const states = z.object({
  entities: z.array(z.object({ name: z.string(), state: z.string(), media_title: text, media_artist: text })),
});

/** "What song is this?" */
export function playing(host: Host): Feature {
  return {
    name: 'playing',
    ...(host.config.HEARTH_RESOLVER && sentenceReader(resolving(host), understand, { onlyReads: true })),
  };
}

function understand({ gist }: Utterance, situation: Situation): Understood {
  const { ontology, sight, room } = situation;
  for (const { where } of forms.matches('playing', gist)) {
    const named = where ? playersAt(where, situation) : undefined;
    if (named?.length === 0) continue;
    const players = [...ontology.home.entities.values()].filter(
      (entity) =>
        entity.domain === PLAYER && sight(entity) && (named?.some(({ id }) => id === entity.id) ?? true),
    );
    const active = players.filter(({ state }) => state === 'playing');
    // "This" is what the speaker can hear.
    const near = active.filter(({ areaId }) => room && areaId === room);
    const meant =
      [near, active, named ? players : players.filter(({ state }) => state === 'paused')].find(
        ({ length }) => length > 0,
      ) ?? [];
    if (players.length > 0)
      return (scope) =>
        tell(
          meant.slice(0, MAX_PLAYERS).map(({ id }) => id),
          scope,
        );
  }
  return undefined;
}

function playersAt(where: string, situation: Situation): Thing[] {
  const rank = ({ domain }: Thing): 0 | undefined => (domain === PLAYER ? 0 : undefined);
  const found = [where, `${where} media players`]
    .map((phrase) => locatePhrase(phrase, situation, rank))
    .find(({ kind }) => kind !== 'miss');
  return thingsMeant(found);
}

async function tell(ids: string[], scope: Scope): Promise<Handled> {
  const { language } = scope.turn;
  if (ids.length === 0) return { text: t(language, 'playing:nothing') };
  const [outcome] = await scope.act([{ name: 'get_state', args: { entity_id: ids } }]);
  const lines = (states.safeParse(outcome?.data).data?.entities ?? []).map(
    ({ name, state, media_title: title = '', media_artist: artist = '' }) => {
      const isOn = state === 'playing' || state === 'paused';
      const key = isOn && title ? (artist ? 'by' : 'title') : state === 'playing' ? 'untitled' : 'idle';
      return t(language, `playing:${key}`, {
        name,
        title,
        artist,
        state: stateText(language, { domain: PLAYER }, state),
      });
    },
  );
  return { text: lines.join('\n'), dataMode: 'query' };
}
