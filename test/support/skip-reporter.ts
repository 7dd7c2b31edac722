import type { Reporter, TestModule } from 'vitest/node';

/** Names every suite that did not run, and fails the run for it when HEARTH_TEST_STRICT is set. */
export class SkipReporter implements Reporter {
  onTestRunEnd(modules: readonly TestModule[]): void {
    const skipped = modules
      .flatMap((module) => [...module.children.allTests('skipped')])
      .filter((test) => process.env.HEARTH_TEST_STRICT || test.name.startsWith('needs '));
    if (skipped.length === 0) return;
    console.log(`\nSkipped:\n${skipped.map((test) => `  ${test.fullName}`).join('\n')}\n`);
    if (process.env.HEARTH_TEST_STRICT) process.exitCode = 1;
  }
}
