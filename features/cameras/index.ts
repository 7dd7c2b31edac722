import type { Feature, Handled, Scope } from '../../agent/feature.ts';
import { locatePhrase } from '../../agent/resolver/plan.ts';
import { sentenceReader, type Understood } from '../../agent/resolver/sentence-reader.ts';
import type { Situation } from '../../agent/resolver/situation.ts';
import type { Files } from '../../core/reply.ts';
import { t } from '../../core/translate.ts';
import { repliedTo } from '../../core/turn.ts';
import { FileStore } from '../../db/files.ts';
import type { Thing } from '../../home/ontology/ontology.ts';
import type { Groups } from '../../language/patterns.ts';
import { SentenceForms } from '../../language/sentence-forms.ts';
import type { Utterance } from '../../language/utterance.ts';
import { type Host, resolving } from '../host.ts';
import { lookAt } from './look.ts';

const MAX_CAMERAS = 4;
const forms = new SentenceForms<'show' | 'who' | 'look' | 'camera' | 'picture' | 'question'>('cameras.yaml');

/** A camera's picture, and with a vision model, what is in it. */
export function cameras(host: Host): Feature {
  const files = new FileStore(host.storage.db);
  const reader = sentenceReader(resolving(host), (said, situation) =>
    host.config.HEARTH_RESOLVER ? understand(said, situation, files) : undefined,
  );
  return {
    name: 'cameras',
    answer: reader.answer,
    read(said, glance) {
      const picture = repliedTo(glance.turn.input)?.turn?.picture;
      const isAsked = !said.isRequest && (/[?？]$/.test(said.gist) || forms.fits('question', said.gist));
      if (!picture || !isAsked || !glance.model?.seesImages) return reader.read(said, glance);
      return [{ unread: [], run: (scope) => lookAt(picture, said.text, files, scope) }];
    },
  };
}

function understand({ gist, text }: Utterance, situation: Situation, files: Files): Understood {
  for (const groups of forms.matches('show', gist)) {
    // "Show me the kitchen" may want its temperature, in a home that has no camera there.
    const isPlain =
      forms.fits('camera', whereOf(groups) ?? '') || (forms.fits('picture', gist) && !whereOf(groups));
    const found = camerasAt(whereOf(groups), situation);
    if (found.kind === 'ambiguous') return found;
    if (found.kind === 'sure' && (isPlain || whereOf(groups))) return (scope) => show(found.things, scope);
    if (isPlain && camerasAt(undefined, situation).kind === 'miss')
      return async ({ turn }) => ({ text: t(turn.language, 'cameras:none'), status: 'failed' });
  }
  for (const groups of [...forms.matches('who', gist), ...forms.matches('look', gist)]) {
    const found = camerasAt(whereOf(groups), situation);
    const [camera, another] = found.kind === 'sure' ? found.things : [];
    // Without a vision model, a sensor may know better than a picture.
    if (camera && !another)
      return async (scope) =>
        scope.model?.seesImages
          ? ask(camera, text, files, scope)
          : forms.fits('who', gist)
            ? show([camera], scope)
            : undefined;
  }
  return undefined;
}

function whereOf({ where, where2 }: Groups): string | undefined {
  return where ?? where2;
}

function camerasAt(where: string | undefined, situation: Situation): ReturnType<typeof locatePhrase> {
  const rank = ({ domain }: Thing): 0 | undefined => (domain === 'camera' ? 0 : undefined);
  const phrase = where && forms.fits('camera', where) ? where : `${where ?? ''} camera`;
  return locatePhrase(phrase, { ...situation, focus: undefined }, rank);
}

async function show(things: Thing[], scope: Scope): Promise<Handled> {
  await scope.act(
    things.slice(0, MAX_CAMERAS).map(({ id }) => ({ name: 'camera_snapshot', args: { entity_id: id } })),
  );
  return { text: '' };
}

async function ask({ id }: Thing, question: string, files: Files, scope: Scope): Promise<Handled> {
  const [outcome] = await scope.act([{ name: 'camera_snapshot', args: { entity_id: id } }]);
  const [picture] = outcome?.notice?.files ?? [];
  return (picture && (await lookAt(picture.id, question, files, scope))) ?? { text: '' };
}
