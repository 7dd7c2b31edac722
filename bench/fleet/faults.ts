import { writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { MINUTE, SECOND } from '../../core/clock.ts';
import { groupBy } from '../../core/lists.ts';
import type { ProblemKind } from '../../test/faults/checker.ts';
import type { ErrandProblemKind } from '../../test/faults/errand-checker.ts';
import { runFaults } from '../../test/faults/run.ts';
import { atLeast, atMost, noted, type Scenario } from './rig.ts';

const PROBLEMS: Record<string, (ProblemKind | ErrandProblemKind)[]> = {
  'Messages unanswered': ['unanswered', 'errand unanswered'],
  'Answers out of order': ['out of order'],
  'Writes repeated': ['write repeated'],
  'Timers lost, doubled or early': ['timer lost', 'timer doubled', 'timer early'],
  'Hazards lost or doubled': ['hazard lost', 'hazard doubled'],
  'Notices lost or doubled': ['notice lost', 'notice doubled'],
  'Repeats lost or doubled': ['repeat lost', 'repeat doubled'],
  'Automation saves lost or doubled': ['save lost', 'save doubled'],
  'Replies that contradict the home': ['untrue reply'],
  'Replies doubled or stray without a cause': ['doubled without a cause', 'stray reply'],
};

/** A round has each of the 25 kinds of fault once. */
const MESSAGES_PER_ROUND = 2500;

/** The long run of test/faults. Runs with different seeds share nothing, so their counts add up. */
export const faults: Scenario = async ({ scale, seed, node, messages: asked }) => {
  const messages = asked ?? 10_000 * scale;
  const report = await runFaults({
    seed,
    people: 300,
    messages,
    perSecond: 28,
    errandEvery: 100,
    rounds: Math.ceil(messages / MESSAGES_PER_ROUND),
    slackMs: 2 * SECOND,
    patienceMs: 3 * MINUTE,
    run: { compiled: true, node },
    onFault: (name, sent) => console.error(`  after ${sent} messages: ${name}`),
  });
  const { seen, struck, errands, crashes } = report;
  const problems = [...report.problems, ...errands.problems];
  const doubles = [...report.doubles, ...errands.doubles];
  const file = join(tmpdir(), `hearth-faults-${process.pid}.json`);
  writeFileSync(file, JSON.stringify(report));
  console.error(`  What the stand-ins saw, the verdict and the logs are in ${file}`);
  return [
    atLeast(`Fault run “${seed}”: messages`, seen.asked.length, messages),
    atLeast('Faults', struck.length, messages / 100),
    noted('Writes to the home', report.writes),
    noted('Timers that rang', report.timers),
    noted('Hazards raised', errands.counts.hazards),
    noted('Notices delivered', errands.counts.notices),
    noted('Events that fired while no worker listened', errands.counts.unheard),
    noted('Repeats that rang', errands.counts.repeats),
    noted('Automations saved', errands.counts.saves),
    noted('Answers that owned up to a fault', report.apologies.length),
    ...Object.entries(PROBLEMS).map(([figure, kinds]) =>
      atMost(figure, problems.filter(({ kind }) => kinds.includes(kind)).length, 0),
    ),
    atMost('Processes that ended by themselves', crashes.length, 0),
    ...groupBy(doubles, ({ kind }) => kind).map((same) =>
      noted(`Replies doubled by a ${same[0].kind}`, same.length),
    ),
  ];
};
