# Where a name that someone makes up, or that Hearth cannot know, has ended. Regular expressions, ignoring case.
ends:
  - '[,;!?。]|\s[-–—]\s'
  # A full stop, but not that of a title or an initial.
  - '(?<!\b(?:dr|mr|mrs|ms|prof|st|\w))\.\s'
  - '\b(?:but|then|if|unless|because|except|without|instead|actually|also|please|never|do not|don''?t|not|remind|tell)\b'
  - '(?<= )(?:no|so|when|only|just|i|we|it''?s?)\b'
  # "Nose and Throat" is one name, and "Dusk and pause it" is not.
  - '\band (?=\S+ (?:it|them|me|us|him|her|that|this|the|an?|my|our|to|on|off)\b|(?:then|also|don''?t|do|no|not|tell|remind|let|ask|message|text|notify|add|put|set|make|turn|switch|pause|resume|disable|enable|delete|cancel|change|move|run|book|invite)\b)'
  - '\b(?:on|in|to) (?:the |my |our )?(?:\S+ )?(?:calendar|list)\b'
