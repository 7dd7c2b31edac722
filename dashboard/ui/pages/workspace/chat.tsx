import { ListTree, Paperclip, SquarePen } from 'lucide-react';
import { type ReactNode, useEffect, useRef } from 'react';
import { Link } from 'wouter';
import type { SessionFile, SessionMessage } from '../../../contract/index.ts';
import { risky } from '../../lib/click-guard.ts';
import { clock, moment } from '../../lib/format.ts';
import { t } from '../../lib/i18n.ts';
import { ROOT } from '../../lib/root.ts';
import { IconButton, type Option, Select } from '../../parts/controls.tsx';
import { Markdown } from '../../parts/markdown.tsx';
import { Loaded } from '../../parts/states.tsx';
import { turnPath } from '../../parts/turn-badges.tsx';
import { Composer, type SelectionProps } from './composer.tsx';
import { type Conversation, useConversation } from './conversation.ts';
import { SetupButton, Welcome } from './welcome.tsx';

const MOST_UNREAD = 3;

export function Chat(selected: SelectionProps): ReactNode {
  const conversation = useConversation();
  const { id, sessions, messages, working, open, send } = conversation;
  const thread = useRef<HTMLDivElement>(null);
  useEffect(() => {
    // The thread is reversed, so 0 is its end.
    if (conversation.isSending) thread.current?.scrollTo({ top: 0 });
  }, [conversation.isSending]);
  const earlier = sessions.map(
    ({ session_id, title, created_at }): Option => [session_id, title ?? moment(created_at)],
  );
  return (
    <section className="chat" aria-label={t('pane.chat')}>
      <header className="pane-head">
        <Select
          className="quiet"
          aria-label={t('chat.conversations')}
          value={id ?? ''}
          onChange={({ target }) => open(target.value || null)}
          options={[['', t('chat.new')], ...earlier]}
        />
        {id && <SetupButton />}
        <IconButton icon={SquarePen} label={t('chat.new')} disabled={!id} onClick={() => open(null)} />
      </header>
      <div role="status">
        {conversation.unread.slice(0, MOST_UNREAD).map(({ session_id, title }) => (
          <button key={session_id} type="button" className="unread" onClick={() => open(session_id)}>
            <span className="dot" />
            <span className="clip">{t('chat.unread', { title: title ?? '' })}</span>
          </button>
        ))}
      </div>
      <Loaded query={messages}>
        {(all) =>
          all.length === 0 ? (
            <Welcome onExample={(text) => send({ user_input: text })} />
          ) : (
            <div className="thread" ref={thread}>
              <div role="log">
                {conversation.showOlder && (
                  <div className="older">
                    <button type="button" onClick={conversation.showOlder}>
                      {t('older')}
                    </button>
                  </div>
                )}
                {all.map((message) => (
                  <Message key={message.id} message={message} conversation={conversation} />
                ))}
                {working.map(({ turnId, preview, activity }) => (
                  <div key={turnId} className="message working" aria-busy="true">
                    {preview && <Markdown text={preview} />}
                    <footer>
                      <span className="dot pulse" /> {activity ?? t('chat.working')}
                      <Link href={turnPath(turnId)}>{t('chat.watch')}</Link>
                    </footer>
                  </div>
                ))}
              </div>
            </div>
          )
        }
      </Loaded>
      <Composer conversation={conversation} {...selected} />
    </section>
  );
}

function Message({
  message,
  conversation,
}: {
  message: SessionMessage;
  conversation: Conversation;
}): ReactNode {
  const { role, text, markdown, files, buttons, status, turn_id: turnId, at } = message;
  // A trace is stored when its turn ends.
  const hasTrace = turnId && !conversation.working.some((running) => running.turnId === turnId);
  return (
    <article className={`message ${role} ${status ?? ''}`}>
      {role === 'user' ? text && <p>{text}</p> : <Markdown text={markdown} />}
      {files.map((file) => (
        <Attachment key={file.id} file={file} />
      ))}
      {buttons.length > 0 && (
        <div className="row">
          {buttons.flat().map(({ label, data }) => (
            <button
              key={data}
              {...risky}
              type="button"
              disabled={conversation.isSending}
              onClick={() => conversation.send({ button: data })}
            >
              {label}
            </button>
          ))}
        </div>
      )}
      {role === 'assistant' && (
        <footer>
          <time title={moment(at)}>{clock(at)}</time>
          {hasTrace && (
            <Link href={turnPath(turnId)}>
              <ListTree /> {t('chat.trace')}
            </Link>
          )}
        </footer>
      )}
    </article>
  );
}

function Attachment({ file: { kind, name, url } }: { file: SessionFile }): ReactNode {
  return kind === 'image' ? (
    <a href={ROOT + url} target="_blank" rel="noreferrer">
      <img src={ROOT + url} alt={name} />
    </a>
  ) : (
    <a href={ROOT + url} download={name} className="button">
      <Paperclip /> {name}
    </a>
  );
}
