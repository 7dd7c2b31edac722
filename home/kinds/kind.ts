import type { z } from 'zod';
import type { Entity, Home, Step } from '../../core/home.ts';
import type { Snapshot } from '../../core/receipt.ts';
import type { Direction } from '../actions/directions.ts';

export type Data = Step['data'];

/** A service of the entity's own domain, without the domain. */
export interface Call {
  service: string;
  data: Data;
}

/** All that Hearth knows about one kind of device. docs/extending.md has a worked example. */
export interface Kind {
  domains: string[];

  // What it is

  /** What people take it for. The words are in each language's `resolver/vocabulary.yaml`. */
  classes?: Record<string, ClassDefinition>;
  /** The classes that its abilities put it in, whatever it is called. */
  classesOf?(entity: Entity): string[];
  /** "Everything" includes it. Automations, scripts and helpers must be named. */
  appliance?: boolean;
  /** It only reports, about something other than itself. */
  senses?: boolean;
  /** Its name alone is an order to run it: "movie mode". */
  runsByName?: boolean;
  /** People forget to turn it off, so an unusually long run is worth a nudge. */
  leftOn?: boolean;
  /** Its temperatures are in the home's unit. */
  thermal?: boolean;
  /** Its temperature and humidity may be those of the room. */
  readsRoom?: boolean;
  /** What Home Assistant does not expose by default: by what people call them, `domain` or `domain.device_class`. */
  unexposed?: Record<string, string[]>;

  // What it shows

  meanings?: Meanings | ((subject: Subject) => Meanings);
  /** The word for a state that says little, such as the `on` of a door. */
  wordFor?(state: string, subject: Subject): string | undefined;
  /** What its state is when no word is known for it: it is "at Work", or "in eco mode". */
  freeStates?: 'zone' | 'mode';
  /** Its state says nothing that a person would ask about. */
  stateless?: boolean;
  /** Whether it is at work, where not being off is not enough. */
  isWorking?(entity: Entity): boolean;
  /** It is `on` or `off`, and nothing between. */
  twoStates?: boolean;
  /** By the type of a device trigger or condition, such as `opened`, the state that it stands for. */
  deviceTypes?: Record<string, string>;
  /** By attribute of the ontology, the entity attribute that holds it. */
  readings?: Record<string, string>;
  /** By attribute of the ontology, the two bounds that may stand in its place. */
  ranges?: Record<string, [low: string, high: string]>;
  /** The reading that says most about it. */
  chief?: string;
  /** For a kind that counts down: the seconds that are left. */
  secondsLeft?(entity: Entity, now: number): number | undefined;
  /** The entity attributes that the model sees in even the shortest row. */
  essentials?: string[];
  /** What the mirror keeps of its options in Home Assistant's registry, as `Entity.setup`. */
  setup?(options: Record<string, unknown>): Entity['setup'];

  // What it does

  /** Every service that may be sent. Anything else is refused. */
  services?: Record<string, Service>;
  /** What is known of a data key, beyond its type. */
  fields?: Record<string, Field>;
  /** Data keys that move a value by an amount. */
  steps?: Record<string, Relative>;
  /** It holds words that people wrote, as a list or a calendar does. */
  holdsEntries?: boolean;
  /** Its everyday services, for the model's prompt, where it has more than on and off. */
  usage?: string;
  /** Further services, which the model is told of only when a message names such a device. */
  moreUsage?: string;
  /** The services that stand for a switch's on and off, where those are not `turn_on` and `turn_off`. */
  ends?: [on: string, off: string];
  /** Rewrites a call as it was written: one that depends on the present state, such as `toggle`. */
  settle?(call: Call, entity: Entity): Call | undefined;
  /** The data keys that this device would ignore in silence. */
  ignores?(data: Data, entity: Entity): string[];
  /** Rewrites a valid call as the nearest that this device takes. Throws a `PlanError` if there is none. */
  fit?(call: Call, entity: Entity): Call | undefined;

  // How people ask for it

  /** By verb of the grammar, the service. The first table holds the verbs that are mainly said of it. */
  verbs?: Record<string, string>[];
  /** For a kind that has a service for each of its modes: by mode, the service. */
  modes?: Record<string, string>;
  /** The calls for an order that has a value. Undefined if it has no such setting. */
  setting?(order: Order, entity: Entity, home: Home): Call[] | undefined;
  /** The verb as it is meant when the person has called the thing by these classes. */
  asCalled?(order: Order, said: string[], own: ReadonlySet<string>): Order | undefined;
  /** From 0 to 1, how unlikely an order is to be meant for it as it is now. Undefined rules it out of "everything". */
  idleness?(order: Order, entity: Entity): number | undefined;

  // How a result is judged and undone

  /** The entity attributes that a service can set. */
  settings?: string[];
  /** Those that are needed to read the others. */
  context?: string[];
  /** The entity attribute that changes each time it runs. */
  mark?: string;
  /** The entity attributes that change while it is on its way. */
  travels?: string[];
  /** Its result is worth waiting for, and is not reported as on its way. */
  awaited?: boolean;
  /** What a device made of values that it did not take as they were. */
  became?(wanted: Data, after: Snapshot): Data | undefined;
  /** States that it only passes through, and where it was heading. */
  heading?: Record<string, string>;
  /** The calls that bring it to a snapshot. `byState` is the service that leads to that state, if any. */
  restore?(snapshot: Snapshot, byState: Call[]): Call[];
  /** For a kind whose contents no snapshot holds: the calls that take one back. */
  undo?(call: Call): Call[];

  // Its risk

  /** What a call comes to, where the service alone does not say. */
  direction?(call: Call, state: string | undefined): Direction | undefined;
  guard?: Guard;
  /** A child needs an adult's approval to change it. */
  adultsOnly?: boolean;
  /** Its changes belong in even the shortest account of a day: all of them, or those of these device classes. */
  notable?: true | string[];
  /** Only admins read it, unless a rule names it. */
  private?: 'location' | 'camera';
  /** It can be what opens a door. A `relay` is wired to anything, and the others count only if `named` an opener. */
  opener?: 'relay' | 'named';
  /** It does whatever its integration has wired it to, unless it is an `input_` helper. */
  wired?: boolean;
  /** It exists to set automations off, as every `input_` helper does. */
  helper?: boolean;
  /** It goes straight to the state that it is told, and stays there. */
  steady?: boolean;
  /** Hearth sends none of its services, but knows that they touch only their targets. */
  contained?: boolean;
}

/** A sort of thing, as people see it: a lamp, a door. */
export interface ClassDefinition {
  parent?: string;
  /** Its members, as `domain` or `domain.device_class`. */
  kinds?: string[];
  /** Domains whose entities are members when their name says so, as with a switch called "Porch light". */
  named?: string[];
  /** People also say this for others of its parent class: "the blinds" for curtains. */
  loose?: boolean;
  /** The classes that it does not stand for even loosely: a television is never "the speaker". */
  unlike?: string[];
  /** Those in one room are worked together, even when said in the singular. */
  collective?: boolean;
  /** The verbs and attributes that are about it when no device is named: "pause", "warmer". */
  impliedBy?: string[];
}

/** Enough of an entity to say what its states mean. The more of it there is, the more can be told. */
export type Subject = Pick<Entity, 'domain'> &
  Partial<Pick<Entity, 'deviceClass' | 'name' | 'state' | 'attributes'>>;

/** By everyday word, such as "open", the states in which it holds. */
export type States = Record<string, string[]>;

export interface Meanings {
  /** The words that are mainly said of such things. */
  mainly?: States;
  /** Those that fit when nothing fits better: a lock is "open" only where no door is. */
  loosely?: States;
  /** Those that fit only when this very thing is named. */
  ifNamed?: States;
  /** For what no list of states can say. It overrules a list. */
  tests?: Record<string, (state: string) => boolean>;
}

export interface Service {
  direction: Direction;
  /** Names its wording, under `verbs` in `messages/receipts.yaml`. */
  verb: string;
  /** The device must have one of these bits in its `supported_features`. */
  feature?: number;
  /** The services to try, in order, on a device that lacks the feature. */
  instead?: string[];
  /** What models write for it. */
  aka?: string[];
  /** The only data keys that may be sent. */
  data?: Record<string, z.ZodType>;
  /** At least one of these keys must be given. */
  needs?: string[];
  /** The states that show success; `any` is whatever is not off. */
  leadsTo?: string[] | 'any';
  /** What the attributes must show besides. Undefined if they have no way to. */
  shows?(snapshot: Snapshot): boolean | undefined;
  /** The states on the way there. */
  through?: string[];
  /** In these states there is nothing to do, and sending it would only disturb the device. */
  needless?: string[];
  /** The service that reverses it. */
  inverse?: string;
}

export interface Field {
  /** What models write for it. Each means the same amount in the same unit. */
  aka?: string[];
  /** The entity attributes that hold its least and greatest value. */
  limits?: [min: string, max: string];
  /** The entity attribute that lists its choices. */
  choices?: string;
  /** The attribute of the ontology by which people name those choices. */
  about?: string;
  /** Whether a snapshot shows the value. Without this, the setting of the same name must equal it. */
  shows?(wanted: unknown, snapshot: Snapshot): boolean | undefined;
}

export interface Relative {
  service: string;
  /** The absolute data. Empty when the present value is not known. */
  move(by: number, entity: Entity): Data;
}

/** For a kind that can keep people out. */
export interface Guard {
  /** The change that lets someone in. */
  wayIn: Direction;
  /** Only those of these device classes guard the home. */
  deviceClasses?: string[];
  /** Whether a call can let someone in. */
  opens(direction: Direction, call: Call, state: string | undefined): boolean;
}

export type Level = 'max' | 'min' | 'low' | 'half';

/** What a person asked for, whatever it is done to. */
export interface Order {
  verb?: string;
  attribute?: string;
  /** The value to reach. */
  to?: number | Level;
  /** 1 for more, -1 for less. `by` is how much, when that was said. */
  direction?: number;
  by?: number;
  little?: boolean;
  /** "Up" or "down", which on an air conditioner could mean either. */
  vague?: boolean;
  unit?: string;
  colour?: string;
  kelvin?: number;
  mode?: string;
  /** One of the choices that a device lists, as it was said. */
  choice?: string;
}
