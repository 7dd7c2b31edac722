import type { Home } from '../../../core/home.ts';
import type { Mapping } from '../../../core/json.ts';
import { mappingOf } from '../../../mcp/policy/stored.ts';
import { type Program, programOf, stepsOf } from '../stored/program.ts';
import { StepWorder } from './actions.ts';
import { wordConditions } from './conditions.ts';
import { Narrator } from './narrator.ts';
import { wordTriggers } from './triggers.ts';

const WAITS = ['delay', 'wait_template', 'wait_for_trigger'];

/** One item reads as a sentence, and several as a list. */
function section(key: string, items: string[], n: Narrator): string[] {
  const [only, ...others] = items;
  if (only === undefined) return [];
  if (others.length === 0) return [n.say(`${key}.one`, { text: only })];
  return [[n.say(`${key}.several`), ...items.map((item) => `- ${item}`)].join('\n')];
}

/** "It runs when Hall Motion detects motion." */
export function wordStart({ triggers }: Program, n: Narrator): string {
  return section('runs', wordTriggers(triggers, n), n)[0] ?? n.say('runs.none');
}

/** The steps, and what a second start does if they take time. */
export function wordSteps({ triggers, actions, mode }: Program, n: Narrator, heading = 'then'): string[] {
  const lines = new StepWorder(triggers, n).lines(actions);
  const waits = stepsOf(actions).some(({ step }) => WAITS.some((key) => key in step));
  return [
    lines.length > 0 ? [n.say(heading), ...lines].join('\n') : n.say('no_steps'),
    ...(waits && n.knows(`mode.${mode}`) ? [n.say(`mode.${mode}`)] : []),
  ];
}

/** Paragraphs of Markdown. */
export function wordProgram(program: Program, n: Narrator): string[] {
  const conditions = wordConditions(program.conditions, program.triggers, n);
  return [wordStart(program, n), ...section('only_if', conditions, n), ...wordSteps(program, n)];
}

/** A configuration as automations.yaml holds it, in which a blueprint is not expanded. */
export function wordConfig(config: Mapping, n: Narrator): string[] {
  const { path, input } = mappingOf(config.use_blueprint);
  if (path === undefined) return wordProgram(programOf(config), n);
  return [n.withRest(n.say('blueprint', { path: String(path) }), mappingOf(input), [])];
}

/** A stored version for an admin, as Markdown. Codes and passwords are left out. */
export function wordVersion(config: Mapping, language: string, home: Home): string {
  return wordConfig(config, new Narrator(language, home)).join('\n\n');
}
