help:
  deep: Research a topic in the background, with sources
plan:
  title: "**Plan: {{topic}}**"
  search: "- Search for “{{query}}”"
  home: "- Check at home: {{query}}"
  library: "- Look in the library for “{{query}}”"
  review: Shall I start? You can also tell me what to change.
start: Start
change: Change
cancel: Cancel
what_to_change: What should I change?
cancelled: OK, I won't research that.
progress: |-
  **Research: {{topic}}**
  {{- stage}}
stage:
  queued: Starting. You can keep chatting, and /stop ends it.
  planner: Making a plan…
  search: Searching and reading…
  writer_one: Writing from {{count}} source…
  writer_other: Writing from {{count}} sources…
  evaluator: Checking the draft…
  done: Finished.
  failed: Not finished.
search_failed: I couldn't search the web just now, so there's no report. Please try again later.
nothing_found: I found no page that I could read on this, so there's no report. Try wording it another way.
nothing_written: I found these, but couldn't write a report from them.
out_of_budget: (I reached the limit for one piece of research, so this may be incomplete.)
unresolved: (My own check still found gaps in this, so treat it with care.)
attached: The full report, with its sources, is attached.
page: "{{document}}, page {{page}}"
