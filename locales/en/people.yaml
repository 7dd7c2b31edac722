# Words for the people of a household. Regular expressions, matched ignoring case.
# By the roles that they stand for.
groups:
  everyone: "every(?:one|body)(?: else)?|(?:the|my) (?:whole )?(?:family|household|house)|the others"
  child: "(?:(?:the|my|both) )?(?:kids|children)"
  admin: "(?:the |my |our )?(?:admins?|parents|hosts?|owners?)"
  admin member: "(?:the )?(?:adults|grown-?ups)"
  guest: "(?:the |our )?guests"
# Each line is one person, whichever of these they are called here.
kin:
  - "(?:my )?(?:mum|mom|mummy|mommy|mother|mam|mama)|(?:我)?(?:妈妈?|老妈|母亲)"
  - "(?:my )?(?:dad|daddy|father|papa)|(?:我)?(?:爸爸?|老爸|父亲)"
  - "(?:my )?(?:grandma|granny|gran|nan|nana|grandmother)|奶奶|外婆|姥姥"
  - "(?:my )?(?:grandpa|grandad|granddad|grandfather)|爷爷|外公|姥爷"
and: ",? and |, | & "
# The writer, in such a list, after what joins them to it.
and_me: '( and | & |, |^(?=me and ))(?:me|myself)\b'
# `all` of them, `but` for some.
less:
  - '(?<all>.+?),? \(?(?:(?:but |and )?not|but|except(?: for| to)?|apart from|other than|besides|excluding)(?: to)? (?<but>.+?)\)?'
# Straight after a group's name, this starts such an exception or adds to it, whoever it is about.
but: '[\s,(]*(?:but|except|apart from|other than|besides|excluding|and|or)\b|\s*[,(]\s*not (?!to\b)[^,)]{1,30}[,)]'
# Anywhere in what is said: somebody is not to hear it.
forbids: '\b(?:don''?t|do not|never|without|not to) (?:(?:tell|show|includ|shar|mention|send)\w*|say (?:anything|a word)|let(?:ting)? (?:\S+ ){1,3}(?:know|see|hear|find out))\b|\bnot a word\b|\b(?:keep|hide) (?:it|this|that) (?:\S+ ){0,2}from\b|\b(?:must|should|can|is|are) ?(?:no|n?''?)t (?:to |supposed to |allowed to )?(?:know|find out)\b'
# These say so only beside a name.
hints: '\b(?:except|apart from|other than|excluding|but not|secret|surprise|doesn''?t know|leave \S+ out)\b|[,(] ?not\b'
# And these only in a later clause. The name may be an earlier one, if the clause has a pronoun.
denial: '\b(?:not|no need|never|cannot)\b|n''t\b'
pronoun: '\b(?:he|she|they|him|her|them)\b'
# It is for nobody but those who are named, or the writer.
only: '\bonly\b|\bjust (?:for|to|the)\b'
private: '\b(?:(?:only|just) (?:for )?(?:me|myself)|(?:me|myself) only|privately|(?:keep|make|it''?s|that''?s) (?:\S+ )?(?:private|confidential)|between us)\b'
# Those who are named may know it too.
sharing: '\b(?:know|see|share|read)\b'
too: '\b(?:too|as well)$'
