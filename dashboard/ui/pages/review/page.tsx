import type { ReactNode } from 'react';
import { useRead } from '../../lib/hooks.ts';
import { TabbedPage } from '../../parts/tabs.tsx';
import { Attention } from './attention.tsx';
import { Cases } from './cases.tsx';
import { Phrases } from './phrases.tsx';
import './review.css';

const views = { attention: Attention, cases: Cases, phrases: Phrases };

export default function Review({ tab }: { tab: string | undefined }): ReactNode {
  const attention = useRead('GET /attention').data?.groups.length;
  return <TabbedPage section="review" views={views} tab={tab} waiting={{ attention }} />;
}
