help:
  library: Your manuals and notes; add words to search them
reading: Reading the file…
named: "“{{name}}”"
withPages_one: "“{{name}}” (1 page)"
withPages_other: "“{{name}}” ({{count}} pages)"
added:
  private: "{{- document}} is in your library. Only you can search it."
  shared: "{{- document}} is in the household’s library."
known: "{{- document}} is already in the library."
blankPages_one: One page has no text that I can read. It may be a picture or a scan.
blankPages_other: "{{count}} pages have no text that I can read. They may be pictures or scans."
nowShared: The whole household can now search “{{name}}”.
nowPrivate: Only you can search “{{name}}” now.
removed: Removed “{{name}}”.
gone: I can’t find that document.
notYours: Only whoever added “{{name}}”, or an adult, can remove it.
notYoursToShare: You can’t change who sees that document.
nothingFound: I found nothing about that in the library.
unreadable:
  tooLarge: “{{name}}” is too large. The limit is {{megabytes}} MB.
  tooLong: “{{name}}” is too long, at over about a thousand pages of text. Send it in parts.
  tooSlow: “{{name}}” takes too much time or memory to read. Send it in parts.
  encrypted: “{{name}}” is encrypted. Send a copy without the password.
  scanned: “{{name}}” looks scanned, with pictures of pages and no text. Run it through text recognition (OCR) and send it again.
  damaged: “{{name}}” is damaged or incomplete, so I couldn’t open it.
  empty: “{{name}}” is empty.
  encoding: “{{name}}” looks like {{encodings}} text, but I can’t be sure of every character. Save it again as UTF-8 and send that.
  format: I can’t read “{{name}}”. The library takes PDF, Markdown, text and HTML.
ask:
  add: Add this file to the library
  share: Change who can search this document
  remove: Remove “{{name}}” from the library
cite:
  page: "**{{name}}**, page {{page}}"
  whole: "**{{name}}**"
list:
  empty: The library is empty. Send me a manual or a note as a PDF, Markdown, text or HTML file.
  heading_one: "One document:"
  heading_other: "{{count}} documents:"
  shared: "{{name}}"
  private: "{{name}} (only you)"
  unfinished: "{{name}} (not fully read)"
button:
  share: Share with household
  unshare: Make private
  remove: Remove
  removeNumber: Remove {{number}}
source_page: "{{document}}, page {{page}}"
