# Endings that make a plural, as [pattern, replacement]. The first that fits is used.
plurals:
  - ["^(tv|ac|led)s$", "$1"]
  - ["^(.{3,})ies$", "$1y"]
  - ["(ch|sh|x|ss)es$", "$1"]
  - ["^(.{2,}[^sui])s$", "$1"]
# Dropped from the end of a word without making it plural.
possessive: "'s?$"
