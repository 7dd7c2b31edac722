import {
  Blinds,
  CalendarDays,
  Camera,
  CircleDot,
  DoorOpen,
  Fan,
  Gauge,
  House,
  Layers,
  Lightbulb,
  Lock,
  type LucideIcon,
  Palette,
  Plug,
  Ruler,
  Shapes,
  Speaker,
  Thermometer,
  User,
} from 'lucide-react';
import type { ReactNode } from 'react';
import type { GraphNode } from '../../contract/index.ts';

const byKind: Record<GraphNode['kind'], LucideIcon> = {
  group: House,
  floor: Layers,
  area: DoorOpen,
  class: Shapes,
  attribute: Ruler,
  entity: CircleDot,
};

const byDomain = new Map<string, LucideIcon>(
  Object.entries({
    light: Lightbulb,
    switch: Plug,
    fan: Fan,
    lock: Lock,
    cover: Blinds,
    climate: Thermometer,
    sensor: Gauge,
    media_player: Speaker,
    camera: Camera,
    scene: Palette,
    person: User,
    calendar: CalendarDays,
    classes: Shapes,
    attributes: Ruler,
    unplaced: CircleDot,
  }),
);

export function NodeIcon({ node: { kind, ref } }: { node: GraphNode }): ReactNode {
  const isPlace = kind === 'area' || kind === 'floor';
  const Icon = (!isPlace && byDomain.get(ref.split('.')[0] ?? '')) || byKind[kind];
  return <Icon className={`kind-${kind}`} />;
}
