approve: Approve
deny: Deny
confirm: |-
  {{- what}}

  Shall I go ahead?
request: |-
  **{{name}}** is asking:

  {{- what}}
passed_on: |-
  {{- what}}

  That needs an OK, so I've asked {{admins}}. I'll let you know.
on_telegram: |-
  {{- what}}

  I've asked you to confirm that in Telegram.
the_admins: the admins
reason:
  stale: This message was sent {{ago}} and has only just reached me.
  outside_text: I've just been reading outside text, so I'm checking first.
  every_call: You asked to approve each step.
closed: |-
  {{- what}}

  {{- verdict}}
closed_for: |-
  **{{name}}** asked:

  {{- what}}

  {{- verdict}}
verdict:
  withdrawn: Withdrawn.
  approve: Approved.
  deny: Denied.
  approve_by: Approved by {{name}}.
  deny_by: Denied by {{name}}.
  expired: Expired without an answer.
approved_by: "{{name}} said yes."
denied_by: "{{name}} said no, so I've left it as it is."
left_alone: OK, I've left it as it is.
already: That one is already settled. {{- verdict}}
expired: That request has expired, so nothing was done. It can be asked again.
answer_again: |-
  I was held up for too long after your yes, so I haven't done this yet. Approve it again if you still want it.

  {{- what}}
nobody_answered: |-
  Nobody answered in time, so this wasn't done. You can ask again.

  {{- what}}
use_buttons: If that is for {{name}}'s request, use the buttons under it. I take no typed answer for someone else.
admins_only: Only an admin can answer that.
not_yours: That question is for someone else.
nobody_reached: |-
  I couldn't reach any admin on Telegram, so nobody has seen this and it hasn't been done. Please ask one yourself.

  {{- what}}
from_client: This comes from **{{client}}**, an outside assistant.
waiting: That is still waiting for an OK from {{admins}}. Say “no” to withdraw it.
withdrawn: OK, I've withdrawn the request.
