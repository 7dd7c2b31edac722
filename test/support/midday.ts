/** A zone in which it is about noon, for a home whose clock cannot be set. No day ends there during a test. */
export function middayZone(): string {
  // These names count westwards: Etc/GMT+5 is five hours behind.
  const behind = new Date().getUTCHours() - 12;
  return `Etc/GMT${behind < 0 ? '' : '+'}${behind}`;
}
