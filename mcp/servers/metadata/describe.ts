import { z } from 'zod';
import type { Entity, Home } from '../../../core/home.ts';
import { groupBy } from '../../../core/lists.ts';
import { defineTool, type Tool, ToolError } from '../../../core/tool-server.ts';
import { isRisky, services, servicesOf } from '../../../home/actions/services.ts';
import { supports } from '../../../home/kinds/parts/services.ts';
import { lineage } from '../../../home/ontology/classes.ts';
import { isPrivate } from '../../../home/policy/classes.ts';
import { conceptId, requireConcept } from './selection.ts';
import { type Member, type MetadataOptions, View } from './view.ts';

const SAMPLE = 8;

function schemaOf(type: z.ZodType): unknown {
  const { $schema: _, ...schema } = z.toJSONSchema(type);
  return schema;
}

/** What Hearth may send to these entities of one domain, of the services that this Home Assistant has. */
function capabilitiesOf(home: Home, domain: string, entities: Entity[]): unknown[] {
  return servicesOf(domain).flatMap((name) => {
    const action = `${domain}.${name}`;
    const service = services.get(action);
    if (
      !service ||
      !home.services.has(action) ||
      !entities.some((entity) => supports(entity, service.feature))
    )
      return [];
    const risky = entities.some((entity) =>
      isRisky({ entityId: entity.id, service: action, data: {} }, entity),
    );
    const args =
      service.data &&
      Object.fromEntries(Object.entries(service.data).map(([key, type]) => [key, schemaOf(type)]));
    return [
      { action, args, needs_one_of: service.needs, risk: risky ? 'high' : 'low', inverse: service.inverse },
    ];
  });
}

function commonParts({ ontology }: View, members: Member[]): Record<string, unknown> {
  const byDomain = groupBy(
    members.map(({ entity }) => entity),
    ({ domain }) => domain,
  );
  return {
    attributes: [...new Set(members.flatMap(({ thing }) => thing.attributes))],
    capabilities: byDomain.flatMap((entities) => capabilitiesOf(ontology.home, entities[0].domain, entities)),
  };
}

function whereabouts({ ontology }: View, members: Member[]): Record<string, unknown> {
  const areas = [...new Set(members.flatMap(({ thing }) => ontology.areaName(thing.areaId) ?? []))];
  return {
    entities: members.length,
    examples: members.slice(0, SAMPLE).map(({ thing }) => thing.id),
    areas: areas.slice(0, SAMPLE),
    more_areas: Math.max(0, areas.length - SAMPLE) || undefined,
  };
}

/** The person whom this entity, or another on its device, tracks. Trackers themselves are seldom exposed. */
function ownerOf(view: View, { id, deviceId }: Entity): Member | undefined {
  const isOnIt = (tracker: unknown): boolean =>
    tracker === id || (!!deviceId && view.ontology.home.entities.get(String(tracker))?.deviceId === deviceId);
  return view
    .having('class=person')
    .find(({ entity }) => [entity.attributes.device_trackers].flat().some(isOnIt));
}

function entityDetail(view: View, member: Member): unknown {
  const { thing, entity } = member;
  const { home } = view.ontology;
  const siblings = entity.deviceId
    ? view.members(view.ontology.things.values()).filter((each) => each.entity.deviceId === entity.deviceId)
    : [];
  return {
    entity: thing.id,
    name: thing.name,
    aliases: [...entity.aliases, ...view.ontology.aliasesOf('entity', thing.id)],
    classes: [...thing.classes],
    relations: {
      device: home.devices.get(entity.deviceId ?? '')?.name,
      same_device: siblings
        .map((each) => each.thing.id)
        .filter((id) => id !== thing.id)
        .slice(0, SAMPLE),
      area: view.ontology.areaName(thing.areaId),
      floor: home.floors.get(thing.floorId ?? '')?.name,
      person: ownerOf(view, entity)?.thing.name,
    },
    ...commonParts(view, [member]),
  };
}

function classDetail(view: View, id: string): unknown {
  const { classes, lexicon } = view.ontology;
  const members = view.having(`class=${id}`);
  const subclasses = [...classes].filter(
    ([each, { parent }]) => parent === id && view.having(`class=${each}`).length > 0,
  );
  return {
    class: id,
    inherits: lineage(id, (each) => classes.get(each)).slice(1),
    subclasses: subclasses.map(([each]) => each),
    synonyms: lexicon.synonymsOf(`class:${id}`),
    ...whereabouts(view, members),
    ...commonParts(view, members),
  };
}

function attributeDetail(view: View, id: string): unknown {
  const { quantity, unit } = view.ontology.attributes.get(id) ?? {};
  const synonyms = view.ontology.lexicon.synonymsOf(`attribute:${id}`);
  return { attribute: id, quantity, unit, synonyms, ...whereabouts(view, view.having(`attribute=${id}`)) };
}

export function ontologyDetailTool(options: MetadataOptions): Tool {
  return defineTool({
    name: 'ontology_detail',
    description:
      'An entity, class or attribute in full: relations, and actions with their arguments, risk and inverse.',
    group: 'metadata',
    effect: 'read',
    input: z.object({ id: z.string().min(1).max(255) }),
    async run({ id }, context) {
      const view = new View(options, context);
      const thing = view.ontology.things.get(id);
      const [member] = view.members(thing ? [thing] : []);
      if (member) return { data: entityDetail(view, member), private: isPrivate(member.entity) };
      const kind = conceptId(view.ontology, 'class', id);
      if (kind) return { data: classDetail(view, kind) };
      const attribute = conceptId(view.ontology, 'attribute', id);
      if (attribute) return { data: attributeDetail(view, attribute) };
      throw new ToolError('bad_input', `There is no entity, class or attribute "${id}".`);
    },
  });
}

export function ontologiesByAttributesTool(options: MetadataOptions): Tool {
  return defineTool({
    name: 'ontologies_by_attributes',
    description:
      'The classes of device that have these attributes, and where they are. With none given, every class in the home.',
    group: 'metadata',
    effect: 'read',
    input: z.object({
      attributes: z.array(z.string()).max(20).default([]),
      match: z.enum(['all', 'any']).default('all'),
    }),
    async run({ attributes, match }, context) {
      const view = new View(options, context);
      const ids = attributes.map((each) => requireConcept(view.ontology, 'attribute', each));
      const members = view
        .members(view.ontology.things.values())
        .filter(({ thing }) =>
          ids[match === 'any' && ids.length > 0 ? 'some' : 'every']((id) => thing.attributes.includes(id)),
        );
      const classes = [...view.ontology.classes].flatMap(([id, { parent }]) => {
        const own = members.filter(({ thing }) => thing.classes.has(id));
        if (own.length === 0 || id === 'device') return [];
        return [
          { class: id, parent, ...(ids.length > 0 ? whereabouts(view, own) : { entities: own.length }) },
        ];
      });
      return { data: { classes } };
    },
  });
}
