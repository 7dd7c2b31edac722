import { isMapping } from '../../../core/json.ts';
import { HIDDEN } from '../../../home/secrets.ts';

const SECRET =
  /(?:^|_)(?:code|usercode|pin|password|passcode|token|secret|api_?key|webhook_id|authorization)$/i;

export function isSecret(key: string): boolean {
  return SECRET.test(key);
}

/** A copy in which each value that is neither a list nor a mapping has been through `change`. */
export function mapLeaves<T>(value: T, change: (leaf: unknown, key: string) => unknown, key = ''): T {
  if (Array.isArray(value)) return value.map((item) => mapLeaves(item, change, key)) as T;
  if (!isMapping(value)) return change(value, key) as T;
  return Object.fromEntries(
    Object.entries(value).map(([name, item]) => [name, mapLeaves(item, change, name)]),
  ) as T;
}

export function leavesOf(value: unknown): { leaf: unknown; key: string }[] {
  const leaves: { leaf: unknown; key: string }[] = [];
  mapLeaves(value, (leaf, key) => leaves.push({ leaf, key }));
  return leaves;
}

/** Door codes and webhook ids open the house, so neither a reply nor a model gets them. */
export function withoutSecrets<T>(value: T): T {
  return mapLeaves(value, (leaf, key) => (isSecret(key) ? HIDDEN : leaf));
}

/** Puts back what `withoutSecrets` hid, where the original leaves no doubt which value it was. */
export function withSecretsOf<T>(original: unknown, value: T): T {
  const leaves = leavesOf(original);
  return mapLeaves(value, (leaf, key) => {
    if (leaf !== HIDDEN) return leaf;
    const [only = leaf, ...others] = new Set(leaves.filter((one) => one.key === key).map((one) => one.leaf));
    return others.length === 0 ? only : leaf;
  });
}
