import type { ReactNode } from 'react';
import type { TurnDetail } from '../../../contract/index.ts';
import icon from '../../icon.svg';
import { urlOf } from '../../lib/api.ts';
import { cost, duration, number } from '../../lib/format.ts';
import { t } from '../../lib/i18n.ts';
import { Avatar, Badge, Facts } from '../../parts/layout.tsx';
import { Markdown } from '../../parts/markdown.tsx';

export function Summary({ turn }: { turn: TurnDetail }): ReactNode {
  const message = turn.input.kind === 'message' ? turn.input : undefined;
  // A model that never answered is not in the turn's totals.
  const asked = turn.events.find((event) => event.type === 'llm_prompt_sent');
  const used = (tokens: number): string | undefined => (turn.model ? number(tokens) : undefined);
  return (
    <div className="card summary">
      <div className="exchange">
        <Avatar name={turn.personName} />
        <div>
          {message?.quote && <blockquote>{message.quote}</blockquote>}
          <p className="asked">{turn.inputText || t(`input.${turn.kind}`)}</p>
          <div className="row">
            {message?.mode && message.mode !== 'agent' && <Badge>{t(`mode.${message.mode}`)}</Badge>}
            {message?.selection && <Badge>{t('chat.about', { name: message.selection.name })}</Badge>}
            {message?.attachments?.map(({ id, name }) => (
              <a key={id} href={urlOf('GET /files/:id', { id })} download={name}>
                {name}
              </a>
            ))}
          </div>
        </div>
        <img src={icon} alt="Hearth" width={26} height={26} />
        <div>
          {turn.replyMarkdown ? (
            <Markdown text={turn.replyMarkdown} />
          ) : (
            <p className="muted">{t('turn.noReply')}</p>
          )}
        </div>
      </div>
      <Facts
        facts={[
          [t('fact.time'), duration(turn.ms)],
          [t('fact.waited'), duration(turn.waitedMs)],
          [t('fact.model'), turn.model ?? asked?.model ?? t('turn.noModel')],
          [t('fact.input'), used(turn.inputTokens)],
          [t('fact.output'), used(turn.outputTokens)],
          turn.cost ? [t('fact.cost'), cost(turn.cost)] : [t('fact.cached'), used(turn.cachedTokens)],
        ]}
      />
    </div>
  );
}
