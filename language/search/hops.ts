import { linksFrom, type Onward } from './links.ts';
import type { Passage, PassageIndex, Terms } from './passage.ts';
import { References } from './references.ts';
import type { Found, Retriever } from './retriever.ts';
import type { Shelf } from './shelves.ts';
import { scoreOf, strengthsOf, termsOf } from './terms.ts';

const CANDIDATES = 20;
/** How many of the best chains are extended at each hop. */
const BEAMS = [4, 2];
/** In these scores, the best single match for the question is 1. */
const HOP_COST = 0.4;
const NAMED_BY_QUESTION = 0.4;
/** A title whose words are together this rare is surely meant, and not there by chance. */
const SURE_RARITY = 10;
/** What a term counts for when another passage of the chain holds it too. */
const REPEATED = 0.15;

interface Step {
  passage: Passage;
  held: Terms;
  /** For being named by the question, or close to it in meaning. */
  bonus: number;
  onward?: Onward;
}

/** Passages that cover the question together, each reached from one before it. */
interface Chain {
  steps: Step[];
  links: number;
  score: number;
}

/**
 * Searches documents, and follows references onward from the best matches: "what filter does the
 * purifier need?" finds the purifier's page and the page about the part it names. Best first.
 */
export async function searchDocuments(
  retriever: Retriever,
  shelves: Shelf[],
  query: string,
): Promise<{ passages: Passage[]; weights: Terms }> {
  const found = await retriever.search(shelves, query, CANDIDATES);
  const walk = new Walk(retriever.index, shelves, found);
  const levels = [await walk.start(query)];
  for (const beam of BEAMS) levels.push(await walk.extend((levels.at(-1) ?? []).slice(0, beam)));
  // The best match for the question as it stands always comes first.
  const chains = [...(levels[0] ?? []).slice(0, 1), ...ranked(levels.flat())];
  const passages = new Set(chains.flatMap(({ steps }) => steps.map(({ passage }) => passage)));
  return { passages: [...passages], weights: found.weights };
}

function ranked(chains: Chain[]): Chain[] {
  return chains.sort((a, b) => b.score - a.score);
}

class Walk {
  private readonly steps = new Map<number, Step>();
  private readonly weights: Terms;
  private firstSteps: Step[] = [];

  constructor(
    private readonly index: PassageIndex,
    private readonly shelves: Shelf[],
    private readonly found: Found,
  ) {
    const top = Math.max(
      0,
      ...found.hits.map(({ passage }) => scoreOf(found.weights, this.stepAt(passage).held)),
    );
    this.weights = new Map([...found.weights].map(([term, weight]) => [term, weight / (top || 1)]));
  }

  async start(query: string): Promise<Chain[]> {
    for (const { passage, score } of this.found.hits) {
      const step = this.stepAt(passage);
      step.bonus = Math.max(0, score - scoreOf(this.weights, step.held));
    }
    const references = new References(query);
    const named = (await this.index.labelled(this.shelves, references.labels()))
      .map((passage) => ({ passage, name: references.nameFor(passage) }))
      .filter(({ name }) => name);
    for (const { passage, name } of named) {
      // "Dying God" does not also name "God".
      if (named.some((other) => other.name !== name && ` ${other.name} `.includes(` ${name} `))) continue;
      const rarity = scoreOf(this.found.weights, new Map(termsOf(name).map((term) => [term, 1])));
      this.stepAt(passage).bonus += NAMED_BY_QUESTION * Math.min(1, rarity / SURE_RARITY);
    }
    this.firstSteps = [...this.steps.values()];
    return ranked(this.firstSteps.map((step) => this.chainOf([step], 0)).filter(({ score }) => score > 0));
  }

  async extend(chains: Chain[]): Promise<Chain[]> {
    const longer: Chain[] = [];
    for (const { steps, links } of chains) {
      for (const from of steps) {
        from.onward ??= await linksFrom(this.index, this.shelves, from, this.weights);
        const reachable = new Set([
          ...from.onward.candidates.map((one) => this.stepAt(one)),
          ...this.firstSteps,
        ]);
        for (const to of reachable) {
          if (steps.includes(to)) continue;
          const link = from.onward.strengthTo(to.passage, to.held);
          const adds = link + to.bonus + scoreOf(this.weights, to.held);
          if (adds > 0) longer.push(this.chainOf([...steps, to], links + link));
        }
      }
    }
    const distinct = new Map<string, Chain>();
    for (const chain of ranked(longer)) {
      const members = String(chain.steps.map(({ passage }) => passage.id).sort());
      if (!distinct.has(members)) distinct.set(members, chain);
    }
    return [...distinct.values()];
  }

  private stepAt(passage: Passage): Step {
    const step = this.steps.get(passage.id) ?? { passage, held: strengthsOf(passage), bonus: 0 };
    this.steps.set(passage.id, step);
    return step;
  }

  private chainOf(steps: Step[], links: number): Chain {
    let score = links - HOP_COST * (steps.length - 1) + steps.reduce((sum, { bonus }) => sum + bonus, 0);
    for (const [term, weight] of this.weights) {
      const strengths = steps.map(({ held }) => held.get(term) ?? 0);
      const most = Math.max(...strengths);
      score += weight * (most + REPEATED * (strengths.reduce((a, b) => a + b) - most));
    }
    return { steps, links, score };
  }
}
