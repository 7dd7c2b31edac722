import { writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { MINUTE, SECOND } from '../../core/clock.ts';
import { groupBy } from '../../core/lists.ts';
import type { ProblemKind } from '../../test/faults/checker.ts';
import { runFaults } from '../../test/faults/run.ts';
import { atLeast, atMost, noted, type Scenario } from './rig.ts';

const PROBLEMS: Record<string, ProblemKind[]> = {
  'Messages unanswered': ['unanswered'],
  'Answers out of order': ['out of order'],
  'Writes repeated': ['write repeated'],
  'Timers lost, doubled or early': ['timer lost', 'timer doubled', 'timer early'],
  'Replies that contradict the home': ['untrue reply'],
  'Replies doubled or stray without a cause': ['doubled without a cause', 'stray reply'],
};

/** The long run of test/faults. */
export const faults: Scenario = async ({ scale, seed }) => {
  const report = await runFaults({
    seed,
    people: 300,
    messages: 10_000 * scale,
    perSecond: 28,
    rounds: Math.ceil(5 * scale),
    slackMs: 2 * SECOND,
    patienceMs: 3 * MINUTE,
    run: { compiled: true },
    onFault: (name, sent) => console.error(`  after ${sent} messages: ${name}`),
  });
  const { seen, struck, problems, doubles, crashes } = report;
  const file = join(tmpdir(), `hearth-faults-${process.pid}.json`);
  writeFileSync(file, JSON.stringify(report));
  console.error(`  What the stand-ins saw, the verdict and the logs are in ${file}`);
  return [
    atLeast('Fault run: messages', seen.asked.length, 10_000),
    atLeast('Faults', struck.length, 100),
    noted('Writes to the home', report.writes),
    noted('Timers that rang', report.timers),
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
