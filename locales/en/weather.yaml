# A question about the forecast, once its time is taken out.
words:
  wind: "wind[sy]?|breezy|gusty|gales?"
  damp: "humid(?:ity)?|muggy"
  sky: "weather|forecast|rain(?:ing|y)?|snow(?:ing|y)?|sunny|storm(?:y|s)?|frosty?|showers|umbrella|brolly|coat|jacket|raincoat|wear"
  feel: "(?:cold|warm|cool)(?:er)?|hot(?:ter)?|chilly|nice|freez(?:e|ing)|mild|wet|dry|temp(?:erature)?s?"
forms:
  # It has no words but these.
  known:
    - "\\b(?:$sky|$wind|$feel|$damp)\\b"
    - "\\b(?:(?:what|how|it)(?:'?s)?|is|are|do(?:es)?|will|should|shall|going|gonna|supposed|meant|expected|due|to|be|get|have|got)\\b"
    - "\\b(?:i|we|me|you|the|an?|my|any|there|out(?:side)?|for|on|of|or|and|about|at all|much|very|later|still)\\b"
    - "\\b(?:like|look(?:ing|s)?|wise|doing|need|take|bring|chance|tell|show|give|check|know|report|speed|strong|which|day)\\b"
  about:
    - ".*\\b(?:$sky|$wind)\\b.*"
    - "(?:is it|will it|how|what|which).*\\b(?:$feel|$damp)\\b.*"
  # With no day, only these look ahead. The rest ask about now.
  ahead:
    - ".*\\b(?:forecast|will|going to|gonna|supposed|meant|expected|due|later|chance|umbrella|brolly|coat|jacket|raincoat|wear)\\b.*"
  # With "today", these too ask about now.
  present:
    - ".*\\b(?:temp(?:erature)?|humidity)\\b.*"
  week:
    - ".*\\bforecast\\b.*"
  # These ask for a figure that is otherwise left out.
  wind_speed:
    - ".*\\b(?:$wind)\\b.*"
  humidity:
    - ".*\\b(?:$damp)\\b.*"
rewrites:
  - ["\\b(?:(?:at|on|in|over|during) )?the (?=week(?:end)?\\b)", "this "]
  - ["\\b(?:the )?(?:next|coming) (?:few |couple of )?days", "5 days"]
