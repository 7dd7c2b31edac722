const KWH: Record<string, number> = { Wh: 0.001, kWh: 1, MWh: 1000 };

/** For comparing meters. An amount in any other unit stays as it is. */
export function inKwh(amount: number, unit: string | undefined): number {
  return amount * (KWH[unit ?? ''] ?? 1);
}
