// Ends CI's log. Usage: count-tests.mjs FOLDER [FAILED_STEP…], where FOLDER holds Vitest's report for each step.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

const [folder, ...failedSteps] = process.argv.slice(2);

function reportOf(step) {
  const path = join(folder, `${step}.json`);
  return existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')) : {};
}

// A step can fail with no failed test: lint, a broken hook or a skipped suite. It then counts as one.
const failed = failedSteps.reduce((sum, step) => sum + (reportOf(step).numFailedTests || 1), 0);
if (failed > 0) console.log(`Failed: ${failedSteps.join(', ')}`);
console.log(`${reportOf('tests').numPassedTests ?? 0} passed, ${failed} failed`);
process.exitCode = failed > 0 ? 1 : 0;
