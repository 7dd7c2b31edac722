# A question about the forecast, once its time is taken out.
words:
  sky: "weather|forecast|rain(?:ing|y)?|snow(?:ing|y)?|sunny|windy|storm(?:y|s)?|frosty?|showers|umbrella|brolly|coat|jacket|raincoat|wear"
  feel: "cold|hot|warm|chilly|nice|freez(?:e|ing)|mild|wet|dry|temp(?:erature)?s?"
forms:
  # It has no words but these.
  known:
    - "\\b(?:$sky|$feel)\\b"
    - "\\b(?:(?:what|how|it)(?:'?s)?|is|are|do(?:es)?|will|should|shall|going|gonna|supposed|meant|expected|due|to|be|get|have|got)\\b"
    - "\\b(?:i|we|me|you|the|an?|my|any|there|out(?:side)?|for|on|of|or|and|about|at all|much|very|later|still)\\b"
    - "\\b(?:like|look(?:ing|s)?|wise|doing|need|take|bring|chance|tell|show|give|check|know|report)\\b"
  about:
    - ".*\\b(?:$sky)\\b.*"
    - "(?:is it|will it|how|what).*\\b(?:$feel)\\b.*"
  # With no day, only these look ahead. The rest ask about now.
  ahead:
    - ".*\\b(?:forecast|will|going to|gonna|supposed|meant|expected|due|later|chance|umbrella|brolly|coat|jacket|raincoat|wear)\\b.*"
  # With "today", these too ask about now.
  present:
    - ".*\\btemp(?:erature)?\\b.*"
  week:
    - ".*\\bforecast\\b.*"
rewrites:
  - ["\\b(?:(?:at|on|in|over|during) )?the (?=week(?:end)?\\b)", "this "]
  - ["\\b(?:the )?(?:next|coming) (?:few |couple of )?days", "5 days"]
