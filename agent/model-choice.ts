import { z } from 'zod';
import type { Reply } from '../core/reply.ts';
import { t } from '../core/translate.ts';
import type { Scope } from './feature.ts';

export const MODEL_NOTE = 'model';

/** The model that /model chose, unless it has left the configuration since. */
export function chosenModel(note: unknown, names: string[]): string | undefined {
  return names.find((name) => name === note);
}

export function currentModel({ notes, model }: Scope): string | undefined {
  return chosenModel(notes.get(MODEL_NOTE, z.string()), model?.names ?? []);
}

/** Takes a model by its name or by a part that only one name has. Otherwise offers them all. */
export async function chooseModel(wanted: string, scope: Scope): Promise<Reply> {
  const say = (key: string, name = ''): Reply => ({ text: t(scope.turn.language, `modes:${key}`, { name }) });
  const names = scope.model?.names ?? [];
  if (names.length < 2) return say(names[0] ? 'model.only' : 'no_model', names[0]);
  const near = wanted ? names.filter((name) => name.toLowerCase().includes(wanted.toLowerCase())) : [];
  const name = chosenModel(wanted, names) ?? (near.length === 1 ? near[0] : undefined);
  if (name) {
    scope.notes.set(MODEL_NOTE, name);
    return say('model.chosen', name);
  }
  const choices = names.map((value) => ({ label: value, value }));
  return scope.ask({ ...say('model.which', currentModel(scope) ?? names[0]), choices, resume: null });
}
