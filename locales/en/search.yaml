# Words that say nothing about what a text is about.
common: >-
  a about after again all also am an and any are as at be because been before being both but by can could d did didn
  do does doesn doing don each for from had has have having he her here hers him his how i if in into is isn it its
  just ll m me more most my of on or other our ours re s she should so some such t than that the their theirs them
  then there these they this those to too us ve very was wasn we were what when where which while who whom whose why
  will with would you your yours please
# Forms that a stemmer cannot bring together. The first of each line stands for the rest.
forms:
  - bear born
  - become became
  - begin began begun
  - break broke broken
  - bring brought
  - build built
  - buy bought
  - catch caught
  - child children
  - choose chose chosen
  - colour color
  - come came
  - die died death
  - draw drew drawn
  - drink drank drunk
  - drive drove driven
  - eat ate eaten
  - fall fell fallen
  - favourite favorite fav fave
  - feed fed
  - feel felt
  - fly flew flown
  - forget forgot forgotten
  - get got gotten
  - give gave given
  - go went gone goes
  - grow grew grown
  - hear heard
  - hide hid hidden
  - hold held
  - keep kept
  - know knew known
  - lend lent
  - lose lost
  - make made
  - man men
  - meet met
  - mum mom
  - pay paid
  - ride rode ridden
  - run ran
  - say said
  - see saw seen
  - sell sold
  - send sent
  - sing sang sung
  - sleep slept
  - speak spoke spoken
  - spend spent
  - swim swam
  - take took taken
  - teach taught
  - tell told
  - think thought
  - wear wore worn
  - win won
  - woman women
  - write wrote written
# A pointer to another page of the same document.
pageReference: '\b(?:page|p\.)\s*(\d{1,4})\b'
