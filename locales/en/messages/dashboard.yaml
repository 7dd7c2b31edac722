not_sent: "Not sent, as this is a replay: {{- what}}"
would_do: "Would do this: {{- what}}"
would_ask: "Would need an approval first: {{- what}}"
would_pass_on: This would go to the model.
plan_cancelled: "An admin cancelled this, so it won't happen: “{{- plan}}”"
plan_ended: "An admin cut this timer short: “{{- plan}}”"
question_closed: That question is no longer open.
stopped: Stopped.
nothing_to_stop: Nothing is running.
denied: Nothing was done.
answer:
  approve: Approve
  deny: Deny
fault:
  state: "{{name}} ended up {{state}}."
  setting: "{{name}} ended up with {{key}} = {{now}}."
  no_setting: "{{name}} ended up with no {{key}}."
  not_run: "Nothing was sent to {{name}}."
  called: "{{text}} was called."
  not_called: "{{text}} was not called."
  lacks: The reply lacks “{{text}}”.
  did_not_ask: It did not ask what was meant.
node:
  home: Home
  classes: Kinds of device
  attributes: Readings
  unplaced: In no room
refusal:
  internal: Something went wrong. Hearth's log has the cause.
  no_database: The database cannot be reached. Try again shortly.
  too_large: The body is over {{kB}} kB.
  nobody_paired: Nobody has joined on Telegram yet, so there is no one to tell.
  stray_text: A run does not know this field. Send the message as user_input.
  no_recipient: "Nobody on Telegram is called “{{name}}”. Use a role, everyone, or one of: {{known}}."
  too_many_notices: Too many notices. Try again in {{seconds}} s.
  not_json: The body is not valid JSON.
  not_built: "The web UI is not built. Run: npm run build"
  not_here: The API and the web UI are served by "hearth dashboard".
  home_admins_only: Only Home Assistant's admins can open Hearth's dashboard.
  admins_unknown: Home Assistant isn't answering, so Hearth can't tell whether you are an admin. Try again in a moment.
  unknown_host: Hearth does not know this host name. Add it to HEARTH_ALLOWED_HOSTS.
  no_token: 'Send the token as "Authorization: Bearer …", or sign in.'
  wrong_token: That is not the token.
  too_many_attempts: Too many wrong tokens. Try again in {{seconds}} s.
  csrf: The {{header}} header is missing or wrong. Reload the page.
  still_running: The turn is stored but has not ended. Is a worker running?
  stopping: Hearth is stopping. The turn is stored.
  approval_closed: That approval has been answered, or has expired.
  writer_confirms: Only its writer can confirm that.
  writer_gone: Its writer is no longer in the household.
  not_failed: Only a failed turn can be retried.
  not_typed: Only a message or a command can be retried.
  already_wrote: This turn had already sent a change, which a retry could repeat.
  not_a_message: Only a message can be replayed.
  no_model: No model is configured. Set OPENAI_MODEL.
  no_wire: The request was not recorded. Turn the wire log on, and ask again.
  no_input: Send user_input, images or button.
  no_question: Nothing in this session is waiting for an answer.
  nothing_to_repeat: Send a message first, as this session has nothing to repeat.
  no_button: No message of this session has that button.
  not_an_image: Send a PNG, JPEG, WebP or GIF, as a data URL or in base64.
  bad_cursor: Use the `next` of the page before.
  no_cases: No case has been saved yet.
  home_unknown: Home Assistant has not been reached yet, so its states cannot be saved.
  unknown_device: Hearth knows no device called "{{name}}". Pick one from the list.
  case:
    empty: Say what is right. Give a device's state after, or words of the reply, or confirm that nothing should happen.
    offline: "{{name}} can't change while it is offline. Give it another state before."
    state: "{{name}} can't be set to “{{after}}”."
    no_settings: "{{name}} has no attributes to set."
    setting: "{{name}} has no attribute “{{key}}”. Write name=value, with one of these: {{known}}."
    value: "{{name}} can't have {{key}}={{value}}."
    asks_and_acts: A turn that asks changes nothing yet. Expect either the question or the changes.
  phrase:
    unclear: Hearth can't tell for sure what “{{means}}” asks for. Write a plain order, such as “turn on the study light”.
    risky: A phrase can't unlock, open a way in, disarm, or do anything else that needs confirming.
    conditional: A phrase can't hold a time, a condition or a “don't”.
    taken: “{{phrase}}” already means something to Hearth.
  field:
    empty: Fill this in.
    wrong: This value cannot be used.
    one_of: "Use one of these: {{values}}."
    unknown: "There is no such field: {{values}}."
    above: Use a number above {{limit}}.
    at_most:
      string: Use at most {{limit}} characters.
      array: Give at most {{limit}}.
      number: Use {{limit}} or less.
    at_least:
      string: Use at least {{limit}} characters.
      array: Give at least {{limit}}.
      number: Use {{limit}} or more.
    needs:
      string: Give some text.
      number: Give a number.
      int: Give a whole number.
      boolean: Give true or false.
      array: Give a list.
      object: Give a JSON object.
  mcp_method: Send MCP requests with POST. Hearth opens no event stream here.
  mcp_origin: A web page on another site may not use this address.
  no_such:
    change: There is no such change.
    case: There is no such case.
    run: There is no such run.
    token: There is no such token.
    route: There is no such route.
    person: There is no such person.
    invite: There is no such open invite.
    rule: There is no such rule.
    entity: There is no such entity.
    approval: There is no such approval.
    plan: There is no such plan.
    node: There is no such node.
    name: There is no such taught name.
    session: There is no such session.
    file: There is no such file.
    turn: There is no such turn.
    model_request: There is no such model request in this turn.
