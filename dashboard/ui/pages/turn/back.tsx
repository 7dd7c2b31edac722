import { ArrowLeft } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { useAddressBeforeTurn } from '../../lib/address.ts';
import { t } from '../../lib/i18n.ts';

export function Back(): ReactNode {
  const address = useAddressBeforeTurn();
  return (
    <Link
      href={address}
      className="button icon"
      aria-label={t(address.startsWith('/turns') ? 'turn.all' : 'back')}
    >
      <ArrowLeft />
    </Link>
  );
}
