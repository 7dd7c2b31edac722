import { z } from 'zod';

export const ALLOWED_UPDATES = [
  'message',
  'edited_message',
  'callback_query',
  'message_reaction',
  'stopped_message_generation',
];

const user = z.object({
  id: z.number(),
  is_bot: z.boolean().optional(),
  first_name: z.string().default(''),
  language_code: z.string().optional(),
});

const file = z.object({
  file_id: z.string(),
  file_size: z.number().optional(),
  file_name: z.string().optional(),
  mime_type: z.string().optional(),
});

const place = z.object({
  chat: z.object({ id: z.number(), type: z.string().default('private') }),
  message_thread_id: z.number().optional(),
  is_topic_message: z.boolean().optional(),
});

const named = z.object({ first_name: z.string().optional(), title: z.string().optional() });

const origin = z.object({
  sender_user: named.optional(),
  sender_user_name: z.string().optional(),
  sender_chat: named.optional(),
  chat: named.optional(),
});

const content = z.looseObject({
  message_id: z.number(),
  from: user.optional(),
  text: z.string().optional(),
  caption: z.string().optional(),
  photo: z.array(file).optional(),
  forward_origin: origin.optional(),
  via_bot: named.optional(),
});

const message = content.extend({
  ...place.shape,
  date: z.number().optional(),
  voice: file.optional(),
  document: file.optional(),
  media_group_id: z.string().optional(),
  reply_to_message: content.optional(),
  quote: z.object({ text: z.string() }).optional(),
  migrate_to_chat_id: z.number().optional(),
  migrate_from_chat_id: z.number().optional(),
});

const button = z.object({ text: z.string(), callback_data: z.string().optional() });
const keyboard = z.object({ inline_keyboard: z.array(z.array(button)).default([]) });

const reactions = z.array(z.object({ emoji: z.string().optional() })).default([]);

/** The fields that Hearth reads. */
export const updateSchema = z.object({
  update_id: z.number(),
  message: message.optional(),
  edited_message: message.optional(),
  callback_query: z
    .object({
      id: z.string(),
      from: user,
      data: z.string().optional(),
      message: place.extend({ message_id: z.number(), reply_markup: keyboard.optional() }).optional(),
    })
    .optional(),
  message_reaction: place
    .extend({
      message_id: z.number(),
      user: user.optional(),
      old_reaction: reactions,
      new_reaction: reactions,
    })
    .optional(),
  stopped_message_generation: place.optional(),
});

export type Update = z.infer<typeof updateSchema>;
export type Message = z.infer<typeof message>;
export type Place = z.infer<typeof place>;
export type User = z.infer<typeof user>;
