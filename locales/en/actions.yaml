# Regular expressions for a whole message, in its plain form (language/utterance.ts).
undo:
  - "(?:(?:oops|no|wait|actually|sorry|please|(?:can|could) you) )*(?:undo|revert|reverse)(?: (?:that|this|it|(?:the|my) last (?:one|thing|action|change|command)))?"
  - "(?:(?:oops|no|wait|actually|sorry|please|(?:can|could) you) )*(?:put|change|set) (?:it|them|that|everything) back(?: (?:how|as|the way) (?:it was|they were))?"
