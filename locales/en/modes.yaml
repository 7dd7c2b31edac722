# Words that name no subject. A request made of these alone is too vague to look up.
vague: >-
  anything best check everything find good help info information look one research search something stuff tell thing
  web online out up
# A message like this is for the home, and never the answer to a question about a search or a plan.
homeCommands:
  - ^(?:please )?(?:(?:can|could|would) you (?:please )?)?(?:(?:turn|switch) (?:on|off|up|down|the|my|all|it)|(?:dim|lock|unlock|open|close|shut|set) (?:the|my|all))\b
  - \b(?:lights?|lamps?|fan|tv|everything) (?:on|off)[.!]?$
