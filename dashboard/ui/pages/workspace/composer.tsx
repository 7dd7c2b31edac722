import { ArrowUp, ImagePlus, ShieldQuestion, Square, X } from 'lucide-react';
import { type KeyboardEvent, type ReactNode, useRef } from 'react';
import { type SearchMode, searchModes } from '../../../../core/turn.ts';
import { IMAGE_TYPES } from '../../../contract/constants.ts';
import { risky } from '../../lib/click-guard.ts';
import { useRead } from '../../lib/hooks.ts';
import { t } from '../../lib/i18n.ts';
import { kept, useKept } from '../../lib/kept.ts';
import { IconButton, optionsOf, Select } from '../../parts/controls.tsx';
import { Problem } from '../../parts/states.tsx';
import type { Conversation, Outgoing } from './conversation.ts';
import { asksFirst, chosenMode, chosenModel, useOptions } from './options.ts';
import { usePictures } from './pictures.ts';

const draft = kept('draft', '', 'tab');

export interface SelectionProps {
  selection: Outgoing['selection'];
  onDetach(): void;
}

export function Composer({
  conversation,
  selection,
  onDetach,
}: SelectionProps & { conversation: Conversation }): ReactNode {
  const setup = useRead('GET /setup').data;
  const models = setup?.models ?? [];
  const text = useKept(draft);
  const options = useOptions();
  const { pictures, error, add, remove } = usePictures();
  const picker = useRef<HTMLInputElement>(null);
  const isBlank = !text.trim() && pictures.length === 0;

  function submit(): void {
    if (isBlank || conversation.isSending) return;
    // The draft stays until it is accepted, and so does whatever was typed meanwhile.
    conversation.send({ user_input: text.trim(), images: pictures, selection }, () => {
      if (draft.get().startsWith(text)) draft.set(draft.get().slice(text.length));
      remove(...pictures);
    });
  }

  function onKeyDown(event: KeyboardEvent): void {
    // In an input method, Enter picks a candidate. Safari marks that only with key code 229.
    if (event.key !== 'Enter' || event.shiftKey || event.nativeEvent.isComposing || event.keyCode === 229)
      return;
    event.preventDefault();
    submit();
  }

  return (
    <div className="composer">
      <Problem error={conversation.error ?? error} />
      <div className="composer-box">
        {(selection || pictures.length > 0) && (
          <div className="row">
            {selection && (
              <span className="chip taught">
                <span className="clip">{t('chat.about', { name: selection.name })}</span>
                <IconButton icon={X} label={t('chat.detach')} onClick={onDetach} />
              </span>
            )}
            {pictures.map((picture) => (
              <span key={picture.data} className="chip">
                <img src={picture.data} alt={picture.name} />
                <IconButton
                  icon={X}
                  label={t('names.remove', { name: picture.name })}
                  onClick={() => remove(picture)}
                />
              </span>
            ))}
          </div>
        )}
        <textarea
          rows={1}
          aria-label={t('chat.message')}
          placeholder={t('chat.placeholder')}
          value={text}
          onChange={({ target }) => draft.set(target.value)}
          onKeyDown={onKeyDown}
          onPaste={({ clipboardData }) => setup?.seesImages && add(clipboardData.files)}
        />
        <div className="composer-tools">
          {setup?.seesImages && (
            <IconButton icon={ImagePlus} label={t('chat.attach')} onClick={() => picker.current?.click()} />
          )}
          <input
            ref={picker}
            type="file"
            hidden
            multiple
            accept={IMAGE_TYPES.join()}
            onChange={({ target }) => {
              add(target.files ?? []);
              target.value = '';
            }}
          />
          <IconButton
            icon={ShieldQuestion}
            label={t('chat.approveTools')}
            aria-pressed={options.tool_approval}
            onClick={() => asksFirst.set(!options.tool_approval)}
          />
          {models.length > 0 && (
            <Select
              className="quiet"
              aria-label={t('chat.mode')}
              options={optionsOf('mode', searchModes)}
              value={options.search_mode}
              onChange={({ target }) => chosenMode.set(target.value as SearchMode)}
            />
          )}
          {models.length > 1 && (
            <Select
              className="quiet"
              aria-label={t('fact.model')}
              options={models.map((model) => [model, model])}
              value={options.model ?? models[0]}
              onChange={({ target }) => chosenModel.set(target.value)}
            />
          )}
          {conversation.canStop && isBlank ? (
            <IconButton
              key="stop"
              {...risky}
              icon={Square}
              label={t('chat.stop')}
              className="icon primary"
              onClick={conversation.stop}
            />
          ) : (
            <IconButton
              icon={ArrowUp}
              label={t('chat.send')}
              className="icon primary"
              disabled={isBlank}
              onClick={submit}
            />
          )}
        </div>
      </div>
    </div>
  );
}
