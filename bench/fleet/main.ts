// Speed, memory and faults, as the Bot API stand-in sees them. Needs Linux, PostgreSQL and Redis.
// Run: npm run bench -- --help
import { execFileSync } from 'node:child_process';
import { cpus, loadavg } from 'node:os';
import { resolve } from 'node:path';
import { Argument, program } from 'commander';
import { alerts } from './alerts.ts';
import { baseline } from './baseline.ts';
import { recovery, scaling, waiting } from './capacity.ts';
import { faults } from './faults.ts';
import { memory, soak, start } from './footprint.ts';
import type { Row, Scenario } from './rig.ts';
import { ageing, latency, throughput } from './speed.ts';

const usual = { latency, alerts, throughput, baseline, ageing, waiting, scaling, recovery, start, memory };
const scenarios: Record<string, Scenario> = { ...usual, soak, faults };

program
  .name('npm run bench --')
  .addArgument(
    new Argument('[scenarios...]', 'all but soak and faults if absent').choices(Object.keys(scenarios)),
  )
  .option('--quick', 'a fifth of the size, to try the benchmark out')
  .option('--seed <text>', 'of the fault run', 'long')
  .option('--messages <n>', 'of the fault run', Number)
  .option('--node <program>', 'the Node that runs Hearth and the baseline', process.execPath)
  .option('--profile <folder>', 'write a CPU profile of each process there')
  .parse();

const { quick, seed, messages, profile, node } = program.opts();
const version = execFileSync(node, ['-p', 'process.versions.node'], { encoding: 'utf8' }).trim();
const rows: Row[] = [];
const load = loadavg()[0];
for (const name of program.args.length > 0 ? program.args : Object.keys(usual)) {
  console.error(`${new Date().toTimeString().slice(0, 8)} ${name}`);
  const settings = {
    scale: quick ? 0.2 : 1,
    seed,
    messages,
    node,
    profile: profile && resolve(profile, name),
  };
  try {
    rows.push(...(await scenarios[name](settings)));
  } catch (error) {
    console.error(error);
    rows.push({ figure: name, measured: 'did not finish', met: false });
  }
}

const lines = rows.map(({ figure, measured, target = '', met }) => {
  const verdict = met === undefined ? '' : met ? 'met' : '**missed**';
  return `| ${figure} | ${measured} | ${target} | ${verdict} |`;
});
console.log(`\nNode ${version}, ${cpus().length} × ${cpus()[0]?.model}, load ${load} at the start`);
if (quick) console.log('A quick run: its sizes are not those that the figures name.');
console.log(['', '| Figure | Measured | Target | |', '|---|--:|--:|---|', ...lines].join('\n'));
process.exit(rows.some(({ met }) => met === false) ? 1 : 0);
