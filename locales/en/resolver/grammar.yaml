# How commands and questions are put. docs/resolver.md explains the marks.
# Where a phrase has several meanings, the earlier line is tried first.

phrases:
  # What a thing can be
  state=open: open, opened, ajar
  state=closed: closed, shut
  state=locked: locked, secured, secure
  state=unlocked: unlocked
  state=armed: armed
  state=disarmed: disarmed, unarmed
  state=on: lit, active, enabled, activated
  state=off: inactive, disabled
  state=playing: playing
  state=paused: paused
  state=docked: docked
  state=running: running, cleaning, mowing, in use
  state=stopped: stopped, idle, done, finished, done yet, finished yet
  state=heating fallback: heating
  state=cooling fallback: cooling
  state=offline: offline, unavailable, unreachable, not responding
  state=connected: connected, online
  state=disconnected: disconnected
  state=low: low, flat, running low, empty, dying
  state=normal: normal, ok, okay, fine, charged, alright, good
  state=charging: charging
  state=detected: detected, triggered, tripped, sensed, detecting, going off, sounding
  state=clear: clear, cleared, not detected, untriggered
  state=hot: hot, overheating, overheated
  state=cold: cold, freezing, frozen
  state=wet: wet, leaking, flooded, damp
  state=dry: dry
  state=occupied: occupied
  state=vacant: vacant, unoccupied, empty
  state=home: home, at home, present, back home
  state=away: away, gone, out, not home, not at home, absent
  state=work: at work
  state=school: at school
  state=plugged: plugged in, plugged
  state=unplugged: unplugged
  state=powered: powered, powered on
  state=unpowered: unpowered, powered off
  state=safe: safe
  state=unsafe: unsafe, dangerous
  state=vibrating: vibrating, shaking
  state=moving: moving
  state=tampered: tampered, tampered with
  state=noisy: noisy, making noise
  state=outdated: available, outdated, out of date, pending, ready
  state=updated: up to date, updated
  state=faulty: faulty, broken

  # What to do
  in: in, inside the, within, of, for, from, across, throughout, around, with
  in=on: on the, on my, on our
  verb=on: on, turn on, switch on, power on, power up, put on, bring on, flip on, back on, activate, enable, fire up, boot up
  verb=off: off, turn off, switch off, power off, power down, shut off, shut down, bring off, flip off, back off, deactivate, disable, kill, cut, put out, turn out, extinguish, turn of, switch of
  verb=off class=light: lights out
  verb=on class=light: light up, illuminate
  verb=toggle: toggle
  verb=open lead: open, open up, roll up, pull up, pull open
  verb=close lead: close, shut, close up, roll down, pull down
  verb=open lead class=garage_door: raise the garage door, lift the garage door, raise the garage
  verb=close lead class=garage_door: lower the garage door, lower the garage
  verb=stop: stop, halt, stop playing
  verb=stop class=vacuum: stop cleaning, stop vacuuming
  verb=stop class=lawn_mower: stop mowing
  verb=lock lead: lock, secure, bolt
  verb=lock all lead: lock up
  verb=unlock lead: unlock
  verb=arm lead: arm
  verb=arm_away: arm away, arm the alarm away, arm the alarm in away mode, arm the alarm for away, set the alarm to away, set the alarm to away mode
  verb=arm_home: arm home, arm stay, arm the alarm home, arm the alarm in home mode, arm the alarm for home, set the alarm to home, set the alarm to home mode
  verb=arm_night: arm night, arm the alarm for the night, arm the alarm in night mode, set the alarm to night, set the alarm to night mode
  verb=disarm lead: disarm
  verb=pause: pause
  verb=play: play, resume, unpause, continue, resume playing, continue playing, keep playing, start playing
  verb=next: next, skip, skip this, skip ahead, skip forward, skip to next, skip to the next, go to next, go to the next, play next, play the next, next one, next item, next channel, skip to next item, skip to the next item
  verb=previous: previous, go back, skip back, replay, previous one, previous item, previous channel, play previous, play the previous, go to previous, go to the previous, go back to previous, go back to the previous, skip to previous, skip to the previous, skip back to the previous
  verb=previous lead: last song, last track, go back to last, go back to the last, replay last, replay the last, play last, play the last
  verb=mute: mute, silence
  verb=unmute: unmute
  verb=run: start, run, start up, begin, launch, execute, trigger
  verb=run scenic: transition to, change to, switch to, go to, apply, load, enter, engage
  verb=press lead: press, push
  verb=clean lead: vacuum, hoover
  verb=clean lead bound: clean, sweep, clean up
  verb=clean: start cleaning, start vacuuming, to clean, to vacuum, clean the floor, vacuum the floor
  verb=mow: mow, start mowing, to mow, mow the lawn, mow the grass, cut the grass, start mowing the lawn, start mowing the grass, to mow the lawn
  verb=dock: dock, return, recall, to base, to dock, to the base, to the dock, to its base, to its dock, to its charger, to the charger, go home, to go home, return home, back to base, back to dock, back to the dock, back to its dock, back to the base, to return
  verb=dock needy fallback: home, back, back home
  set: set, turn, change, make, put, adjust, bring, get, flip, send, move
  set lead: switch
  set to: set to, change to, turn to, switch to

  # How much
  more=up vague: up, turn up, crank up, bump up, crank
  more=down vague: down, turn down
  more=up: increase, raise, boost, higher, more
  more=down: decrease, lower, reduce, drop, less
  more=up attribute=brightness: brighten, brighter, brighten up, lighter, more light
  more=down attribute=brightness: dim, dimmer, darker, darken, dim down
  more=up attribute=temperature: warmer, hotter, warm up, heat up
  more=down attribute=temperature: cooler, colder, cool down
  set attribute=temperature lead bound fallback: cool, warm, heat
  more=up attribute=volume: louder
  more=down attribute=volume: quieter, softer
  more=up attribute=fan_speed bound: faster, speed up
  more=down attribute=fan_speed bound: slower, slow down
  little: a bit, a little, a little bit, slightly, a tad, a touch, a notch, some
  level=max: max, maximum, highest, full, fully, all the way, high, completely
  level=min: min, minimum, lowest
  level=low: low
  level=half: half, halfway, half way, medium
  level=max attribute=brightness: brightest
  level=min attribute=brightness: dimmest
  number=25 unit=percent: a quarter, quarter
  number=33 unit=percent: a third
  number=75 unit=percent: three quarters
  unit=percent: "%, percent, per cent, pct"
  unit=degree: °, degree, deg
  unit=celsius: °c, c, celsius, degrees celsius, degrees c, centigrade
  unit=fahrenheit: °f, f, fahrenheit, degrees fahrenheit, degrees f
  unit=kelvin: k, kelvin
  unit=other: w, watt, ppm, kwh
  in=on fallback: on
  to: to, into
  by: by
  at: at
  colour=red: red
  colour=orange: orange
  colour=yellow: yellow
  colour=green: green
  colour=cyan: cyan, aqua
  colour=turquoise: turquoise
  colour=blue: blue
  colour=purple: purple
  colour=violet: violet
  colour=magenta: magenta
  colour=pink: pink
  colour=brown: brown
  colour=gold: gold
  colour=white: white
  white=1900: candle light, candlelight, candle
  white=2700: warm white, soft white, warm
  white=4000: cool white, cold white, neutral white, natural white
  white=6500: daylight, day light
  mode=heat: heat, heating, heat mode, heating mode
  mode=cool: cool, cooling, cool mode, cooling mode
  mode=auto: auto, automatic, auto mode
  mode=dry: dry, dry mode
  mode=fan_only: fan only, fan mode

  # Asking
  be: is, are
  ask=whether any: is there, are there, do i have, do we have
  ask=whether: does, has, have, did i leave, did we leave
  ask=whether lead: if, whether, if there are, if there is
  ask=what: what, whats, how, hows, how much, how high, how big, how far, how fast, how long, how heavy
  ask=tell lead: tell me, show, show me, give me, check, let me know, do you know, read, report, i wonder, i want to know
  ask=what attribute=temperature: how hot, how cold, how warm, how cool, how many degrees
  ask=what attribute=humidity: how humid, how damp
  ask=what attribute=brightness: how bright
  ask=what attribute=illuminance: how bright, how dark
  ask=what attribute=volume: how loud
  ask=what attribute=date: when, when is, when will
  ask=which: which, which of, list, which ones
  ask=which class=person: who
  ask=count: how many, how many of, count, number of
  ask=where: where
  ask=why: why, why did, how come
  ask=why past: who turned, what turned, who switched
  ask=why past state=open: who opened
  ask=why past state=closed: who closed, who shut
  ask=why past state=locked: who locked
  ask=why past state=unlocked: who unlocked
  particle: "?"
  reading: status, state, currently, current, still, value, reading, amount, concentration, quantity, index, measured by, indicated by, reported by, shown by, according to, measured, like, there, be, left, remaining, percentage, accumulated, generated, generating, produced, producing, consumed, consuming, drawing, used by, need, got, using, used, doing, say, at the moment, present, being
  reading=feeling attribute=temperature: hot, cold, warm, chilly
  reading=feeling attribute=humidity: humid
  reading attribute=target_temperature: set to, set at
  reading class=weather: weather today, today weather
  reading class=weather fallback: outside, outdoor
  reading home: inside, indoors
  any class=person state=home: anyone in the house, anybody in the house, someone in the house
  reading state=occupied: anyone in, anybody in, someone in, somebody in
  past: turned, switched, been
  happened: come, came, go, went, get, got, itself, by itself, on its own, just, suddenly
  not: not, isnt, arent
  compare=below: under, below, less than, lower than, <
  compare=above: over, above, more than, higher than, greater than, >
  aggregate=avg: average, mean, avg, on average
  aggregate=sum: total, sum, in total, combined, altogether
  aggregate=max: most
  aggregate=min: least
  aggregate=max attribute=temperature: warmest, hottest
  aggregate=min attribute=temperature: coldest, coolest
  aggregate=max attribute=humidity: most humid, dampest
  aggregate=min attribute=humidity: driest
  per=area: room, by room, per room, each room, every room, by area, per area, area
  per=floor: floor, by floor, per floor, each floor

  # Which ones
  all: all, every, each, both, each and every, every single, all of, all of them, both of them
  any class=person: anyone, anybody, someone, somebody
  all class=person: everyone, everybody
  any class=device: anything, something
  any: any, any of, a, an
  it: it, that, this, that one, this one
  it plural: them, those, these, they
  other: other, other one
  wrong: no, nope, not that one, wrong one, i meant, sorry, oops
  here: here, in here, this room, the room, this space, this area, current room
  mine: my room, our room, my own room
  my: my
  home: home, house, the house, whole house, entire house, whole home, entire home, everywhere, all over, apartment, flat, every room, all rooms, all the rooms, each room, all areas, every area
  except: except, except for, but not, but, apart from, other than, excluding, besides
  also: what about, how about, and what about
  too: too, as well, also, same for, same in, the same for, the same in, do the same for, do the same in
  again: again

  # Holding it together
  and: [and, "&", plus]
  pause: [",", ".", "!", ";", then, and then]
  modal: can you, could you, would you, will you, can u, could u, would you mind, can we, could we
  modal set: can i have, could i have, can we have, could we have, would you mind turning, would you mind switching, would you mind setting, would you mind putting
  modal verb=open: would you mind opening
  modal verb=close: would you mind closing, would you mind shutting
  modal verb=lock: would you mind locking
  ensure: make sure, make sure that, ensure, ensure that
  polite: please, pls, plz, kindly, for me, for us, thanks, thank you, thx, lets, go ahead and, i want, i need, i would like, id like, i want you to, i need you to, id like you to, i would like you to, i want to, id like to, i would like to, 🙏
  filler: level, the, our, now, right now, right away, immediately, quickly, just, hey, hi, hearth, ok, okay, whole, entire
  filler fallback: one, smart
  agree: yes, yeah, yep, sure, correct, right

  # These change what a sentence means in ways that the resolver leaves to the model.
  block: >-
    if, when, no, dont, do not, never, cant, cannot, wont, didnt, shouldnt, should, shall, might, maybe, unless, until, till,
    while, once, after, before, later, soon, tomorrow, tonight, yesterday, earlier, already, always, usually, often,
    minute, second, hour, said, says, told, asked, i, you, he, she, we, or, without, instead, only, whenever, almost

# Before a name, these stand for the number after it.
ordinals:
  1: first, 1st
  2: second, 2nd
  3: third, 3rd
  4: fourth, 4th
  5: fifth, 5th
  6: sixth, 6th
  7: seventh, 7th
  8: eighth, 8th
  9: ninth, 9th

# Sentences that carry free text. Regular expressions, matched against the whole sentence less its `courtesy`.
courtesy:
  - "^(?:(?:hey|hi|ok|okay|hearth|please|pls|also|and)[, ]+)+"
  - "^(?:can|could|would|will) you (?:please )?([^?]*)\\??$"
  - "[, ]+(?:please|thanks|thank you|for me)[.!]*$"
  - "[.!]+$"
patterns:
  add:
    - "(?:add|put|write|stick) (?<item>.+) (?:to(?![ -]?do)|on|onto|in|into) (?<list>.+)"
    - "(?:add|put) (?:to|on) (?<list>.+?)[:,] ?(?<item>.+)"
    - "add an? (?<list>task|to-?do)(?: to|:) (?!the |my |our )(?<item>.+)"
  complete:
    - "(?:check|tick|cross) off (?<item>.+) (?:on|in|from) (?<list>.+)"
    - "(?:check|tick|cross) (?<item>.+) off (?:(?:on|in|from|of) )?(?<list>.+)"
    - "(?:complete|finish) (?<item>.+) (?:on|in|from) (?<list>.+)"
    - "mark (?<item>.+?) (?:as )?(?:done|completed?|finished) (?:on|in) (?<list>.+)"
    - "mark (?<item>.+) (?:on|in) (?<list>.+?) (?:as )?(?:done|completed?|finished)"
    - "mark (?<item>.+?) (?:as )?(?:done|completed?|finished)"
    - "(?:tick|cross) (?<item>.+) off"
    - "(?:check|tick|cross) off (?<item>\\S+)"
  remove:
    - "(?:remove|delete|erase|drop|take) (?<item>.+?) (?:from|off of|off from|off) (?<list>.+)"
    - "(?:remove|delete|erase) (?<item>.+) (?:in|on) (?<list>.+)"
  teach:
    - "(?:remember|note)(?: that)?[,:]? (?<name>.+?) (?:is|means) (?<target>.+)"
    - "(?<name>.+?) (?:is another name for|is short for|means) (?<target>.+)"
    - "(?<name>.+?) is (?<target>(?:the|our|my) .+)"
    - '(?:call|name) (?<target>.+?) (?<name>["“''].+["”''])'
  forget:
    - "(?:forget|remove|delete) (?:the (?:name|nickname|alias) )?(?<name>.+)"
  names:
    - "(?:list|show|show me) (?:the |my |our |all )?(?:taught names|nicknames|aliases)"
    - "(?:what|which) (?:names|nicknames|aliases) (?:do you know|have (?:i|we) taught you)\\??"
items:
  separator: ",? and |, ?"
  # Written with the separator, yet one item.
  whole: "\\b(?:mac(?:aroni)? and cheese|fish and chips|half and half|salt and vinegar|sweet and sour)\\b"
  # An item like this is not literal text.
  doubtful: "\\?|\\b(?:if|unless|when|not|don't|ingredients|everything|whatever)\\b|^(?:it|that|this|them|those|these|something|all|what)\\b"
