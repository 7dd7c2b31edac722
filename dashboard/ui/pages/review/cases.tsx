import { Download, FlaskConical } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import type { ListedCase } from '../../../contract/index.ts';
import { urlOf } from '../../lib/api.ts';
import { useRead, useWrite } from '../../lib/hooks.ts';
import { t } from '../../lib/i18n.ts';
import { EditCase, settingsText } from '../../parts/case-dialog.tsx';
import { RemoveButton } from '../../parts/controls.tsx';
import { Card, Item } from '../../parts/layout.tsx';
import { Searchable } from '../../parts/searchable.tsx';
import { Empty, Loaded, Problem } from '../../parts/states.tsx';
import { turnPath } from '../../parts/turn-badges.tsx';
import { Runs } from './runs.tsx';

function rightOutcome({ devices, says, tools, asks }: ListedCase): string {
  const parts = [
    ...devices
      .filter(({ changes }) => changes)
      .map(({ name, after, attributes, states }) => {
        const state = states.find(({ value }) => value === after)?.label ?? after;
        const reached = [state, settingsText(attributes)].filter(Boolean).join(', ');
        return `${name} → ${reached || t('case.actedOn')}`;
      }),
    ...says.map((text) => t('case.mustSay', { text })),
    ...tools,
    ...(asks ? [t('case.asks')] : []),
  ];
  return parts.join(' · ') || t('case.nothing');
}

export function Cases(): ReactNode {
  const query = useRead('GET /cases', {}, { every: 10_000 });
  const remove = useWrite('DELETE /cases/:id', 'GET /cases', 'GET /case-runs');
  const cases = query.data?.cases ?? [];
  return (
    <>
      {cases.length > 0 && <Runs cases={cases} />}
      <Card
        title={t('tab.cases')}
        text={t('cases.text')}
        actions={
          cases.length > 0 && (
            <a className="button" href={urlOf('GET /cases.zip')} download>
              <Download /> {t('turn.export')}
            </a>
          )
        }
      >
        <Problem error={remove.error} />
        <Loaded query={query}>
          {() => (
            <Searchable
              rows={cases}
              textOf={(each) => `${each.text} ${each.personName} ${rightOutcome(each)}`}
              empty={<Empty icon={FlaskConical} title={t('cases.none')} text={t('cases.noneText')} />}
            >
              {(each) => (
                <Item
                  key={each.id}
                  title={each.turnId ? <Link href={turnPath(each.turnId)}>{each.text}</Link> : each.text}
                  text={`${each.personName} · ${rightOutcome(each)}`}
                >
                  <EditCase saved={each} />
                  <RemoveButton label={t('cases.remove')} onConfirm={() => remove.mutate({ id: each.id })} />
                </Item>
              )}
            </Searchable>
          )}
        </Loaded>
      </Card>
    </>
  );
}
