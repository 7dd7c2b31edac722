# Captions on a file. One that matches none of these is a question about it.
share: "^(?:please )?(?:share(?: this| it)?(?: with (?:everyone|the (?:family|household)))?|shared|for (?:everyone|the (?:family|household)))[.! ]*$"
keepPrivate: "^(?:(?:keep|make) (?:this|it) )?(?:private|(?:just|only) for me)[.! ]*$"
keep: "^(?:please )?(?:save|keep|store|add|remember)(?: this| it)?(?: (?:to|in) (?:the|my) library)?[.! ]*$"
