import { DateTime } from 'luxon';
import { z } from 'zod';
import { askToChoose, carryOut, carryOutChosen } from '../../agent/carry-out.ts';
import type { Action, Candidate, Feature, Guess, Handled, Scope } from '../../agent/feature.ts';
import type { Entity } from '../../core/home.ts';
import { plainText } from '../../core/markdown.ts';
import { capitalised, t } from '../../core/translate.ts';
import type { Groups } from '../../language/patterns.ts';
import { SentenceForms } from '../../language/sentence-forms.ts';
import { cutTimes, readTime } from '../../language/time/find.ts';
import { periodOf } from '../../language/time/periods.ts';
import { namesHour, type TimeWords } from '../../language/time/time-words.ts';
import { asWritten, type Utterance, utteranceOf } from '../../language/utterance.ts';
import type { Host } from '../host.ts';
import { agenda, called, type Entry, entriesIn, type Stretch, wordEntries } from './agenda.ts';
import { deleteEventTool } from './delete-tool.ts';
import { timesOfEvent } from './new-event.ts';
import { wordEvent } from './wording.ts';

const MAX_FOUND = 3;
const forms = new SentenceForms<
  | 'add'
  | 'add_to_named'
  | 'list_named'
  | 'remove'
  | 'maybe_remove'
  | 'find'
  | 'whether'
  | 'move'
  | 'stray'
  | 'list'
  | 'dated_list'
  | 'free'
  | 'busy'
  | 'any_calendar'
>('calendar.yaml');
const untimed = z.object({ untimed: z.string() });

/** Listing, finding, adding and deleting events. */
export function calendar(host: Host): Feature {
  return {
    name: 'calendar',
    tools: { name: 'calendar', tools: [deleteEventTool(host)] },
    read: (said, { turn }) => (host.config.HEARTH_RESOLVER ? new Reader(host, turn).read(said) : []),
    async answer(answer, scope) {
      const { question, text } = answer;
      const resume = untimed.safeParse(question.resume).data;
      if (!resume) return carryOutChosen(answer, scope);
      return (
        readTime(text) &&
        new Reader(host, scope.turn).read(utteranceOf(`${resume.untimed} ${text}`))[0]?.run(scope)
      );
    },
  };
}

class Reader {
  private readonly now: DateTime;

  constructor(
    private readonly host: Host,
    private readonly turn: Scope['turn'],
  ) {
    this.now = DateTime.fromMillis(host.clock.now(), { zone: host.home.timeZone });
  }

  read(said: Utterance): Candidate[] {
    const { gist, times, isConditional } = said;
    if (isConditional) return [];
    const cut = times.length > 0 ? cutTimes(forms.rewritten(gist)) : { rest: gist, time: undefined };
    const add = cut && this.additionIn(cut.rest);
    if (add) {
      const event = { ...add, summary: asWritten(said, add.summary ?? '') };
      const guess = this.doubtAbout(event.summary, cut.time);
      const options = guess || !cut.time ? [] : this.additions(event, cut.time);
      const actions = options.length === 1 ? options.map(({ action }) => action) : [];
      return [{ unread: [], guess, actions, run: (scope) => this.add(cut.rest, event, cut.time, scope) }];
    }
    const run = cut && this.understand(cut.rest, cut.time);
    if (!run) return this.moves(gist);
    return [
      {
        unread: [],
        onlyReads: !forms.fits('remove', cut.rest) && !forms.fits('maybe_remove', cut.rest),
        run,
      },
    ];
  }

  private isCalendar({ name = '' }: Groups): boolean {
    return this.calendars().some((each) => namesOf(each).includes(name.toLowerCase()));
  }

  private additionIn(text: string): Groups | undefined {
    return (
      forms.matches('add_to_named', text).find((each) => this.isCalendar(each)) ??
      forms.matches('add', text)[0]
    );
  }

  /** What looks like a time goes into a title only once the writer has said so. */
  private doubtAbout(summary: string, time: TimeWords | undefined): Guess | undefined {
    const hasHour = !!time && namesHour(time.from ?? time);
    const { words } =
      forms.matches('stray', summary).find(({ lone }) => lone === undefined || !hasHour) ?? {};
    return words
      ? { question: t(this.turn.language, 'calendar:stray', { words, summary: capitalised(summary) }) }
      : undefined;
  }

  /** Home Assistant has no action that moves an event. A model can delete it and add another. */
  private moves(gist: string): Candidate[] {
    const { summary } = forms.matches('move', gist).find(({ when = '' }) => readTime(when)) ?? {};
    if (!summary || this.calendars().length === 0) return [];
    const run = async (scope: Scope): Promise<Handled> => {
      const [next] = scope.model ? [] : await this.coming(summary, scope);
      return (
        next && {
          text: t(this.turn.language, 'calendar:cannot_move', { summary: next.summary }),
          status: 'failed',
        }
      );
    };
    return [{ unread: [], run }];
  }

  private async coming(summary: string, scope: Scope): Promise<Entry[]> {
    const read = await entriesIn({ start: this.now, end: this.now.plus({ years: 1 }) }, scope);
    return called(summary, read?.entries ?? []);
  }

  /** "Do I have swimming this week?" is about the calendar only if swimming is ever on it. */
  private async whether(summary: string, stretch: Stretch, scope: Scope): Promise<Handled> {
    const { language } = this.turn;
    const then = called(summary, (await entriesIn(stretch, scope))?.entries ?? []);
    if (then.length > 0) return { text: wordEntries(then, this.now, language) };
    const [next] = await this.coming(summary, scope);
    return next && { text: t(language, 'calendar:not_then', { event: wordEvent(next, this.now, language) }) };
  }

  private understand(text: string, time: TimeWords | undefined): Candidate['run'] | undefined {
    const stretch = time && this.stretchOf(time);
    if (time && !stretch) return undefined;
    const list =
      forms.matches('list_named', text).find((each) => this.isCalendar(each)) ??
      forms.matches('list', text).find(({ name }) => this.calendars(name).length > 0);
    const asks = (['free', 'busy'] as const).find((kind) => forms.fits(kind, text));
    if (list || (stretch && (asks || forms.fits('dated_list', text))))
      return async (scope) =>
        this.calendars().length > 0
          ? ((await agenda(stretch, this.now, scope, { ids: this.idsOf(list?.name), asks })) ?? { text: '' })
          : undefined;
    const [sought] = forms.matches('whether', text);
    if (sought && stretch && this.calendars().length > 0)
      return (scope) => this.whether(sought.summary ?? '', stretch, scope);
    const [[remove], [maybe], [find]] = [
      forms.matches('remove', text),
      forms.matches('maybe_remove', text),
      forms.matches('find', text),
    ];
    const { summary, name } = remove ?? maybe ?? find ?? {};
    if (!summary || this.calendars(name).length === 0) return undefined;
    const intent = remove ? 'remove' : find ? 'find' : 'maybe_remove';
    return (scope) => this.withEvents({ summary, name }, stretch, intent, scope);
  }

  private idsOf(name: string | undefined): string[] | undefined {
    return name ? this.calendars(name).map(({ id }) => id) : undefined;
  }

  private stretchOf(time: TimeWords): Stretch | undefined {
    const period = periodOf(time, { now: +this.now, zone: this.host.home.timeZone }, 'future');
    const start = period && this.now.plus(period.start - +this.now);
    return (
      start && { start, end: period.end ? this.now.plus(period.end - +this.now) : start.plus({ minutes: 1 }) }
    );
  }

  private calendars(name = ''): Entity[] {
    const { home, rights } = this.host;
    const sight = rights.sight(this.turn.person);
    const all = [...home.entities.values()].filter((entity) => entity.domain === 'calendar' && sight(entity));
    const isCommon = forms.fits('any_calendar', name);
    const named = all.filter((entity) => namesOf(entity).some((each) => each.includes(name.toLowerCase())));
    return named.length > 0 || !isCommon ? named : all;
  }

  private async add(
    text: string,
    event: Groups,
    time: TimeWords | undefined,
    scope: Scope,
  ): Promise<Handled> {
    const { language } = this.turn;
    if (this.calendars(event.name).length === 0)
      return { text: t(language, 'calendar:none'), status: 'failed' };
    if (!time)
      return scope.ask({ text: t(language, 'calendar:when'), choices: [], resume: { untimed: text } });
    return choose(this.additions(event, time), 'calendar:which_time', scope);
  }

  private additions({ summary = '', name }: Groups, time: TimeWords): { label: string; action: Action }[] {
    const seen = this.calendars(name);
    const writable = seen.filter(({ attributes }) => attributes.supported_features);
    const calendars = writable.length > 0 ? writable : seen.slice(0, 1);
    return timesOfEvent(time, { now: +this.now, zone: this.host.home.timeZone }).flatMap((times) =>
      calendars.map(({ id, name: calendar }) => ({
        label: [times.start_date_time ?? times.start_date, calendars.length > 1 ? calendar : '']
          .join(' ')
          .trim(),
        action: {
          name: 'call_service',
          args: {
            domain: 'calendar',
            service: 'create_event',
            entity_id: id,
            data: { summary: capitalised(summary), ...times },
          },
        },
      })),
    );
  }

  private async withEvents(
    { summary, name }: { summary: string; name: string | undefined },
    stretch: Stretch | undefined,
    intent: 'find' | 'remove' | 'maybe_remove',
    scope: Scope,
  ): Promise<Handled> {
    const { language } = this.turn;
    const year = { start: this.now, end: this.now.plus({ years: 1 }) };
    const read = await entriesIn(stretch ?? year, scope, this.idsOf(name));
    const entries = called(summary, read?.entries ?? []);
    if (entries.length === 0)
      return intent === 'remove' && read
        ? { text: t(language, 'calendar:not_found', { summary }), status: 'failed' }
        : undefined;
    if (intent === 'find') return { text: wordEntries(entries.slice(0, MAX_FOUND), this.now, language) };
    const options = entries.map(({ last: _last, ...args }) => ({
      label: plainText(wordEvent(args, this.now, language)),
      action: { name: 'delete_event', args },
    }));
    return choose(options, 'calendar:which_event', scope);
  }
}

function namesOf({ name, aliases }: Entity): string[] {
  return [name, ...aliases].map((each) => each.toLowerCase());
}

async function choose(
  options: { label: string; action: Action }[],
  question: string,
  scope: Scope,
): Promise<Handled> {
  const [only, another] = options;
  if (!another) return only && carryOut(scope, only.action);
  const choices = options.map(({ label, action }) => ({ label, actions: [action] }));
  return askToChoose(scope, t(scope.turn.language, question), choices);
}
