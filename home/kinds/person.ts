import type { Kind } from './kind.ts';

export const person: Kind = {
  domains: ['person', 'device_tracker'],
  classes: { person: { kinds: ['person'] } },
  freeStates: 'zone',
  meanings: ({ domain }) => {
    const whereabouts = { home: ['home'], away: ['not_home'] };
    // Someone at work is in a zone, and away all the same.
    const tests = { away: (state: string) => state !== 'home' };
    if (domain !== 'person') return { loosely: whereabouts, tests };
    return { mainly: { ...whereabouts, work: ['Work', '公司', '单位'], school: ['School', '学校'] }, tests };
  },
  private: 'location',
  unexposed: { people: ['person'] },
};

/** Its state is how many people are in it. */
export const zone: Kind = { domains: ['zone'], private: 'location' };
