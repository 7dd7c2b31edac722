import { BaseSequencer, type TestSpecification } from 'vitest/node';

const SLOW = /short-run|browser\/|real-home/;

/** Vitest starts the largest files first. These are small, and would leave a core idle at the end. */
export class SlowFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]) {
    const isSlow = ({ moduleId }: TestSpecification) => Number(SLOW.test(moduleId));
    return (await super.sort(files)).sort((a, b) => isSlow(b) - isSlow(a));
  }
}
