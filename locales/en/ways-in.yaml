# Patterns that tell whether a device's name is that of a way into the home. They see the name in lower case.
# Says outright that it opens one.
opener: '\b(?:door|gate|garage)s? ?(?:opener|strike|release|buzzer|latch|motor|operator|open|opening)\b|\b(?:open|opens|release|buzz) (?:\w+ ){0,3}(?:door|gate|garage|barrier)s?\b|\b(?:unlock|unlatch|disarm|maglock|buzz in|electric strike|magnetic lock)\b'
door: '\b(?:(?:front|back|side|garage|main)?(?:door|gate)s?|barrier|turnstile|wicket|deadbolt|latch|lock|intercom|entryphone)\b'
# Names a way in only when nothing but filler is beside it, or on a cover.
place: '\b(?:garage|carport|driveway|entrance|entry)s?\b'
filler: '\b(?:the|my|our|relay|switch|button|toggle|trigger|pulse|impulse|remote|control|controller|shelly|sonoff|channel|left|right|main|front|back|rear|side|big|small|double|single|up|down)\b'
# After one of the above, says that the device is something else.
other: '\b(?:(?:flood|spot|night|back)?lights?|lighting|lamps?|lanterns?|leds?|bulbs?|cam|camera|bell|doorbell|chime|siren|speaker|volume|sounds?|audio|motion|detection|detections|sensor|recording|recordings|record|snapshots?|stream|privacy|alerts?|notifications?|notify|reminder|warning|announcement|fan|heater|heating|fountain|decorations?|wreath|sprinklers?|pump|valve|charger|blinds?|curtains?|shades?|drapes?|awning|windows?|skylight|vent|identify|restart|reboot|firmware|battery)\b'
# Doors and locks that let nobody in.
indoors: '\b(?:fridge|refrigerator|freezer|oven|microwave|dishwasher|washer|washing machine|dryer|cabinet|cupboard|wardrobe|closet|shower|coop|chicken) (?:door|lock)s?\b|\b(?:child|key|keypad|button|panel|control|physical controls?|parental|screen) lock\b'
