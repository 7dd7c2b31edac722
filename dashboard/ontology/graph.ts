import { label } from '../../core/translate.ts';
import type { NameKind } from '../../home/ontology/additions.ts';
import type { Ontology, Thing } from '../../home/ontology/ontology.ts';
import { bestFitting } from '../../home/ontology/places.ts';
import { fold } from '../../language/words.ts';
import { ROOT_NODE } from '../contract/constants.ts';
import type { GraphEdge, GraphNode, NodeDetail } from '../contract/index.ts';
import { stateChoices, stateOf } from './states.ts';

type Kind = GraphNode['kind'];

/** `names` has a line break on either side of each. */
type Indexed = { id: string; kind: NameKind; names: string };

const indexes = new WeakMap<Ontology, Indexed[]>();

const GROUPS = ['home', 'classes', 'attributes', 'unplaced'];

function split(id: string): [Kind, string] {
  const colon = id.indexOf(':');
  return [id.slice(0, colon) as Kind, id.slice(colon + 1)];
}

const compared = (text: string): string => fold(text).toLowerCase();
const idsOf = (kind: Kind, refs: Iterable<string>): string[] => [...refs].map((ref) => `${kind}:${ref}`);

/** The ontology as a graph that is read one node at a time, so that its size does not matter. */
export class Graph {
  constructor(
    private readonly ontology: Ontology,
    private readonly language: string,
  ) {}

  has(id: string): boolean {
    return this.nameOf(id) !== undefined;
  }

  node(id: string): GraphNode {
    const [kind, ref] = split(id);
    const node = { id, kind, ref, name: this.nameOf(id) ?? ref, entities: this.countOf(id) };
    const entity = kind === 'entity' ? this.ontology.home.entities.get(ref) : undefined;
    if (!entity) return node;
    return { ...node, state: stateOf(entity, this.language) };
  }

  detail(id: string): NodeDetail {
    const [kind, ref] = split(id);
    const taught = this.ontology.taught
      .filter((each) => each.kind === kind && each.target === ref)
      .map(({ name }) => name);
    const entity = kind === 'entity' ? this.ontology.home.entities.get(ref) : undefined;
    const path: string[] = [];
    for (let at = this.parentOf(id); at && !path.includes(at); at = this.parentOf(at)) path.unshift(at);
    return {
      ...this.node(id),
      taught,
      builtIn: [...new Set(this.otherNames(id))].filter((name) => !taught.includes(name)),
      path: path.map((each) => this.node(each)),
      rawState: entity?.state,
      states: entity && stateChoices(entity, this.language),
      attributes: entity?.attributes,
    };
  }

  /** To its children, or for an entity, from what it belongs to. */
  edges(id: string): GraphEdge[] {
    const [kind, ref] = split(id);
    const thing = kind === 'entity' ? this.ontology.things.get(ref) : undefined;
    if (!thing) return this.childrenOf(id).map((child) => edge(id, child));
    const parents = [this.parentOf(id) ?? ROOT_NODE, ...idsOf('class', this.ownClasses(thing))];
    return [...parents, ...idsOf('attribute', thing.attributes)].map((parent) => edge(parent, id));
  }

  /** Whole names first, then beginnings, and places and kinds before the many entities. */
  search(text: string, kinds: readonly NameKind[], limit: number): GraphNode[] {
    const whole = compared(text).trim();
    const words = whole.split(/\s+/);
    // The resolver knows the Study as 书房 too.
    const places = (['floor', 'area'] as const)
      .filter((kind) => kinds.includes(kind))
      .flatMap((kind) => idsOf(kind, bestFitting(this.ontology[`${kind}Names`].get(text))));
    const ranked: string[][] = [[...places], [], [], []];
    for (const { id, kind, names } of this.index()) {
      if (!kinds.includes(kind) || places.includes(id) || !words.every((word) => names.includes(word)))
        continue;
      // The device called Floor Lamp comes before the kind of that name.
      const asWhole = kind === 'class' || kind === 'attribute' ? 1 : 0;
      ranked[names.includes(`\n${whole}\n`) ? asWhole : names.includes(`\n${whole}`) ? 2 : 3]?.push(id);
    }
    return ranked
      .flat()
      .slice(0, limit)
      .map((id) => this.node(id));
  }

  private index(): Indexed[] {
    const { home, classes, attributes, things } = this.ontology;
    const refs = {
      floor: home.floors,
      area: home.areas,
      class: classes,
      attribute: attributes,
      entity: things,
    };
    const index =
      indexes.get(this.ontology) ??
      (Object.keys(refs) as NameKind[]).flatMap((kind) =>
        [...refs[kind].keys()].map((ref) => {
          const id = `${kind}:${ref}`;
          return {
            id,
            kind,
            names: compared(['', this.nameOf(id), ref, ...this.otherNames(id), ''].join('\n')),
          };
        }),
      );
    indexes.set(this.ontology, index);
    return index;
  }

  private nameOf(id: string): string | undefined {
    const { home, things, classes, attributes, lexicon } = this.ontology;
    const [kind, ref] = split(id);
    if (kind === 'group')
      return GROUPS.includes(ref) ? label(this.language, `dashboard:node.${ref}`) : undefined;
    if (kind === 'entity') return things.get(ref)?.name;
    if (kind === 'area' || kind === 'floor') return home[`${kind}s`].get(ref)?.name;
    const isKnown = (kind === 'class' && classes.has(ref)) || (kind === 'attribute' && attributes.has(ref));
    return isKnown ? lexicon.nameOf(`${kind}:${ref}`, this.language) : undefined;
  }

  private otherNames(id: string): string[] {
    const { home, lexicon } = this.ontology;
    const [kind, ref] = split(id);
    if (kind === 'group') return [];
    if (kind === 'class' || kind === 'attribute') return lexicon.synonymsOf(`${kind}:${ref}`);
    const named = (kind === 'entity' ? home.entities : home[`${kind}s`]).get(ref);
    return [...(named?.aliases ?? []), ...this.ontology.aliasesOf(kind, ref)];
  }

  private countOf(id: string): number {
    const [kind, ref] = split(id);
    if (kind === 'entity') return 0;
    if (kind !== 'group') return this.ontology.having(`${kind}=${ref}`).length;
    if (ref === 'unplaced') return this.ontology.having('area=null').length;
    const things = [...this.ontology.things.values()];
    if (ref === 'classes') return things.filter(({ classes }) => classes.size > 0).length;
    return ref === 'attributes'
      ? things.filter(({ attributes }) => attributes.length > 0).length
      : things.length;
  }

  private parentOf(id: string): string | undefined {
    const { home, things, classes } = this.ontology;
    const [kind, ref] = split(id);
    const under = (parent: Kind, parentRef: string | null | undefined, otherwise: string): string =>
      parentRef && this.has(`${parent}:${parentRef}`) ? `${parent}:${parentRef}` : otherwise;
    if (kind === 'entity') return under('area', things.get(ref)?.areaId, 'group:unplaced');
    if (kind === 'area') return under('floor', home.areas.get(ref)?.floorId, ROOT_NODE);
    if (kind === 'class') return under('class', classes.get(ref)?.parent, 'group:classes');
    if (kind === 'attribute') return 'group:attributes';
    return id === ROOT_NODE ? undefined : ROOT_NODE;
  }

  /** Kinds and readings that the home has none of are left to the search. */
  private childrenOf(id: string): string[] {
    const { home, classes, attributes } = this.ontology;
    const places = [...idsOf('floor', home.floors.keys()), ...idsOf('area', home.areas.keys())];
    const others = [
      ...idsOf('group', GROUPS),
      ...idsOf('class', classes.keys()),
      ...idsOf('attribute', attributes.keys()),
    ];
    const branches = [...places, ...others].filter(
      (each) => this.parentOf(each) === id && (places.includes(each) || this.countOf(each) > 0),
    );
    return [...branches, ...this.thingsIn(id).map((thing) => `entity:${thing.id}`)];
  }

  private thingsIn(id: string): Thing[] {
    const [kind, ref] = split(id);
    if (id === 'group:unplaced') return this.ontology.having('area=null');
    if (kind === 'area' || kind === 'attribute') return this.ontology.having(`${kind}=${ref}`);
    if (kind !== 'class') return [];
    return this.ontology.having(`class=${ref}`).filter((thing) => this.ownClasses(thing).includes(ref));
  }

  /** Without their ancestors. */
  private ownClasses({ classes }: Thing): string[] {
    const parents = [...classes].map((each) => this.ontology.classes.get(each)?.parent);
    return [...classes].filter((each) => !parents.includes(each));
  }
}

function edge(source: string, target: string): GraphEdge {
  const [[from], [to]] = [split(source), split(target)];
  if (from === 'class') return { source, target, relation: to === 'class' ? 'subclass' : 'instance' };
  return { source, target, relation: from === 'attribute' ? 'reported_by' : 'contains' };
}
