# How commands and questions are put. docs/extending.md explains the marks.
# Where a phrase has several meanings, the earlier line is tried first.

phrases:
  # What a thing can be
  state=open: open, opened, ajar
  state=closed: closed, shut
  state=locked: locked, secured, secure, locked up
  state=unlocked: unlocked
  state=armed: armed
  state=disarmed: disarmed, unarmed
  state=on: lit, active, enabled, activated
  state=off: inactive, disabled
  state=playing: playing
  state=paused: paused
  state=docked: docked
  state=running: running, cleaning, mowing, in use
  state=stopped: stopped, idle
  state=finished: done, finished, done yet, finished yet, complete, completed
  state=heating fallback: heating
  state=cooling fallback: cooling
  state=offline: offline, unavailable, unreachable, not responding
  state=connected: connected, online
  state=disconnected: disconnected
  state=low: low, flat, running low, empty, dying
  state=normal: normal, ok, okay, fine, charged, alright, good
  state=charging: charging
  state=detected: detected, triggered, tripped, sensed, detecting, going off, sounding, present
  state=clear: clear, cleared, not detected, untriggered
  state=hot: hot, overheating, overheated
  state=cold: cold, freezing, frozen
  state=wet: wet, leaking, flooded, damp
  state=dry: dry
  state=occupied: occupied
  state=vacant: vacant, unoccupied, empty
  state=home: home, at home, present, back home
  state=home fallback: back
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
  verb=on: on, turn on, switch on, power on, power up, put on, bring on, flip on, back on, activate, enable, fire up, boot up, pop on, stick on, flick on, whack on, bung on, chuck on, crank on, turn back on, switch back on, turnon, switchon, poweron
  verb=off: off, turn off, switch off, power off, power down, shut off, shut down, bring off, flip off, back off, deactivate, disable, kill, cut, put out, turn out, extinguish, turn of, switch of, flick off, knock off, cut off, shutdown, shutoff, turnoff, switchoff, switch out, shut out, douse
  verb=off class=light: lights out, lamp out, no more light, go dark
  verb=on class=light lead: light up
  verb=on class=light: illuminate, let there be light, let there be some light
  verb=unwanted lead unsure: i dont need, i dont want, we dont need, we dont want, no need for, im done with, im finished with, i no longer need, get rid of, enough of, enough, thats enough, no more
  verb=on lead bound unsure fallback: wake, wake up
  verb=on class=sprinkler lead bound: water, irrigate
  verb=water lead bound: water the, water my, water our, irrigate the
  verb=on class=valve lead bound unsure: water, irrigate
  verb=on class=sprinkler: water the lawn, water the grass, water the plants, water the flowers, start watering
  verb=off class=sprinkler: stop watering
  verb=off lead unsure fallback: unplug, disconnect
  verb=close lead class=window_covering unsure: draw
  verb=toggle: toggle
  verb=open lead: open, open up, roll up, pull up, pull open, draw back, pull back, slide open
  verb=close lead: close, shut, close up, roll down, pull down, pull shut, pull closed, slide shut
  verb=open lead class=awning: extend, unfurl, roll out, wind out, put out, pull out, let out, bring out
  verb=close lead class=awning: retract, furl, roll in, wind in, put in, pull in, bring in, take in, put away
  verb=open lead class=garage_door: raise the garage door, lift the garage door, raise the garage, put the garage door up, garage door up
  verb=close lead class=garage_door: lower the garage door, lower the garage, put the garage door down, bring the garage door down, garage door down
  verb=stop: stop, halt, stop playing, stop running
  verb=stop class=vacuum: stop cleaning, stop vacuuming, stop hoovering, stop sweeping, stop the cleaning, cancel cleaning, cancel the cleaning
  verb=stop class=lawn_mower: stop mowing
  verb=lock lead: lock, secure, bolt
  verb=lock all lead: lock up
  verb=unlock lead: unlock
  verb=arm lead: arm
  verb=arm_away: arm away, arm the alarm away, arm the alarm in away mode, arm the alarm for away, set the alarm to away, set the alarm to away mode
  verb=arm_home: arm home, arm stay, arm the alarm home, arm the alarm in home mode, arm the alarm for home, set the alarm to home, set the alarm to home mode
  verb=arm_night: arm night, arm the alarm for the night, arm the alarm in night mode, set the alarm to night, set the alarm to night mode
  verb=disarm lead: disarm
  verb=cancel: cancel, reset
  verb=pause: pause, put on pause, on pause, press pause, hit pause, press the pause button, hit the pause button
  verb=play: play, resume, unpause, continue, resume playing, continue playing, keep playing, start playing, carry on playing
  verb=next: next, skip, skip this, skip ahead, skip forward, skip to next, skip to the next, go to next, go to the next, play next, play the next, next one, next item, next channel, skip to next item, skip to the next item
  verb=previous: previous, go back, skip back, go back a, skip back a, back one, go back one, replay, previous one, previous item, previous channel, play previous, play the previous, go to previous, go to the previous, go back to previous, go back to the previous, skip to previous, skip to the previous, skip back to the previous
  verb=previous lead: last song, last track, go back to last, go back to the last, replay last, replay the last, play last, play the last
  verb=mute: mute, silence, on mute, put on mute, silent, silent mode, on silent, no sound, go silent, be silent, go on mute, mute button, press mute, hit mute, press the mute button, hit the mute button, push the mute button, touch the mute button, tap the mute button, go to silent mode, switch to silent mode, stay silent, keep silent
  verb=mute unsure: shut up, be quiet, shush, shh, shhh, stop talking, stop speaking, stop the noise, quiet, keep quiet, stay quiet, dont talk, do not talk, dont speak, do not speak, no talking
  verb=unmute: unmute, un mute, off mute, take off mute
  verb=run: start, run, start up, begin, launch, execute, trigger, kick off, get going, initiate, operate, deploy
  verb=run lead: set off, send off
  verb=on class=siren lead: sound, set off
  verb=run bound with=set: going, running, started, working
  verb=run with=vacuum: send out, to work, go, work, to go, get to work, go to work
  verb=run scene_only: transition to, change to, switch to, go to, apply, load, enter, engage
  verb=swing: oscillate, swing, rotate, swivel, swing side to side, swing from side to side, turn from side to side
  verb=swing gerund: oscillating, swinging, rotating, oscillation, oscillation mode, oscillate mode, swing mode
  verb=stop_swinging: stay still, hold still, no oscillation, no swing
  verb=press lead: press, push
  verb=clean lead: vacuum, hoover, vacuum up, hoover up, vacuum clean
  verb=clean lead bound: clean, sweep, clean up, tidy, tidy up, mop, sweep up
  verb=clean: start cleaning, start vacuuming, start hoovering, start sweeping, to clean, to vacuum, to hoover, to sweep, start the cleaning, begin cleaning, begin vacuuming, start vacuum cleaning, do the vacuuming, do the hoovering, do the cleaning, do some cleaning, do some vacuuming, do the floor, get cleaning, get vacuuming, get to cleaning, make some cleaning, suck up the dust, suck up the dirt
  verb=clean lead with=surface: clean, sweep, mop, clean up
  verb=clean past: cleaned, vacuumed, hoovered, swept, be cleaned, be vacuumed
  filler=surface with=clean: floor, carpet, rug, flooring, mess, dust, dirt, crumb, the floor, the carpet
  verb=clean unsure: clean, clean up, cleaning time, time to clean, needs cleaning, needs a clean, needs vacuuming, needs hoovering, needs to be cleaned
  verb=mow: mow, start mowing, to mow, mow the lawn, mow the grass, cut the grass, start mowing the lawn, start mowing the grass, to mow the lawn
  verb=dock: dock, return, recall, to base, to dock, to the base, to the dock, to its base, to its dock, to its charger, to the charger, go home, to go home, return home, back to base, back to dock, back to the dock, back to its dock, back to the base, to return
  verb=dock needs_amount fallback: home, back, back home
  set=starting: set, send
  set: turn, change, make, put, adjust, bring, get, flip, move, pop, stick, flick, whack, bung, chuck, knock, alter, modify, shift
  set lead: switch
  set unsure: should be, needs to be, need to be, must be, ought to be
  set lead fallback: shut, power, cut, take, pull, roll, bump, pump, nudge, ramp, crank, dial, tone
  set gerund: turning, switching, setting, putting, changing, making, popping
  verb=on gerund: enabling, activating
  verb=off gerund: disabling, deactivating, killing
  verb=arm gerund: arming
  verb=play gerund: resuming, unpausing
  verb=open gerund: opening
  verb=close gerund: closing, shutting
  verb=lock gerund: locking
  verb=unlock gerund: unlocking
  verb=run gerund: starting, running
  verb=stop gerund: stopping
  verb=pause gerund: pausing
  verb=mute gerund: muting
  more=up gerund: raising, increasing
  more=down gerund: lowering, reducing, decreasing
  more=up attribute=brightness gerund: brightening
  more=down attribute=brightness gerund: dimming
  set past: be changed, be set, be turned, be switched, be made, be put, be adjusted, changed
  verb=close past: be closed, be shut, closed
  verb=lock past: be locked, locked
  verb=open past unsure: be opened, opened
  verb=run past: be started
  verb=mute past: be muted, muted
  verb=pause past: be paused, paused
  more=up past: be raised, be increased, raised, increased
  more=down past: be lowered, be reduced, be decreased, lowered, reduced, decreased
  more=up attribute=brightness past: be brightened, brightened
  more=down attribute=brightness past: be dimmed, dimmed
  robot: tell, ask, have, let, order, use, command
  set to: set to, change to, turn to, switch to

  # How much
  again=step: more, some more, even more, further, keep going
  more=up vague: up, turn up, crank up, bump up, crank, pump up, ramp up, whack up, dial up, right up
  more=down vague: down, turn down, tone down, dial down, right down
  more=up: increase, increment, raise, boost, higher, more, raise up, intensify, amplify, enhance, stronger
  more=down: decrease, decrement, lower, reduce, drop, less, lessen, lower down, diminish, weaker, soften
  more=up attribute=brightness: brighten, brighter, brighten up, lighter, more light, lighten, lighten up, more bright, more brightly, less dim, less dark, bright up, more intense
  more=down attribute=brightness: dim, dimmer, darker, darken, dim down, less bright, less light, more dim, more dark, dull, dimm, not so bright, not as bright, less intense, less harsh
  more=up attribute=brightness lead headed fallback: bright
  more=up attribute=brightness needs_amount: bright
  more=down attribute=brightness needs_amount: dark
  more=up attribute=temperature: warmer, hotter, warm up, heat up, more heat, less cold
  more=down attribute=temperature: cooler, colder, cool down, cool off, less heat, less hot, less warm
  set attribute=temperature lead bound fallback: cool, warm, heat
  more=up attribute=volume: louder, more loud, more loudly, speak up, speak louder, talk louder, speak loudly, speak loud, talk loudly, speak more loudly, play louder, be louder, play it louder
  more=down attribute=volume: quieter, softer, less loud, more quiet, more quietly, more softly, quieten, quieten down, quiet down, hush, keep it down, keep the noise down, not so loud, speak softer, speak softly, speak quieter, speak quietly, speak lower, speak more quietly, speak more softly, talk softer, talk softly, talk quieter, talk quietly, talk lower, be quieter, lower your voice, play it quieter
  attribute=volume set fallback: noise, racket
  with=volume: speak, talk, speaking, talking, reply, respond
  more=up attribute=volume needs_amount: loud
  more=down attribute=volume needs_amount: quiet
  more=down attribute=volume lead bound: quiet
  more=down attribute=brightness bound fallback: softer, soft
  more=up attribute=fan_speed bound: faster, speed up
  more=down attribute=fan_speed bound: slower, slow down
  little: a bit, a little, a little bit, slightly, a tad, a touch, a notch, some, a smidge, a smidgen, a fraction, a wee bit, a tiny bit, bit, little, little bit, somewhat, one notch, a step, one step, one level, a level, a crack, a couple of notches, a few notches, a hair, a shade
  with=more: a, an, way, well, lot, a lot
  with=number: about, roughly, approximately, approx, ish, or so, exactly, like
  with=level: about, roughly, its, their
  level=max: max, maximum, highest, full, fully, all the way, high, completely, maximise, maximize, max out, full blast, full power, as high as possible, as much as possible
  level=min: min, minimum, lowest, minimise, minimize, as low as possible
  level=low: low
  level=half: half, halfway, half way, medium, mid, middle, midway
  level=max attribute=brightness: brightest, as bright as possible
  level=min attribute=brightness: dimmest
  level=max attribute=volume: loudest, as loud as possible
  level=min attribute=volume: quietest
  number=25 unit=percent: a quarter, quarter
  number=33 unit=percent: a third
  number=75 unit=percent: three quarters
  number=1 unit=degree: a degree
  number=2 unit=degree: a couple of degrees, a couple degrees
  number=0.5 unit=degree: half a degree
  unit=percent: "%, percent, per cent, pct"
  unit=degree: °, degree, deg
  unit=celsius: °c, c, celsius, degrees celsius, degrees c, centigrade
  unit=fahrenheit: °f, f, fahrenheit, degrees fahrenheit, degrees f
  unit=kelvin: k, kelvin
  unit=other: w, watt, ppm, kwh
  in=on fallback: on
  to: to, back to, into, over to, across to
  by: by
  at: at
  colour=red: red, reddish
  colour=orange: orange, amber
  colour=yellow: yellow, yellowish
  colour=green: green, greenish
  colour=cyan: cyan, aqua
  colour=turquoise: turquoise
  colour=blue: blue, bluish
  colour=purple: purple
  colour=violet: violet
  colour=magenta: magenta
  colour=pink: pink
  colour=brown: brown
  colour=gold: gold, golden
  colour=white: white
  colour=teal: teal
  colour=lime: lime, lime green
  colour=indigo: indigo
  colour=lavender: lavender, lilac
  colour=crimson: crimson
  colour=coral: coral
  colour=navy: navy, navy blue
  colour=lightblue headed: light blue
  colour=lightgreen headed: light green
  colour=lightblue: pale blue, sky blue
  colour=darkblue: dark blue, deep blue
  colour=lightgreen: pale green
  colour=darkgreen: dark green
  colour=darkred: dark red, deep red
  colour=hotpink: hot pink
  white=1900: candle light, candlelight, candle
  white=2700: warm white, soft white, softer colour, softer color, warmer colour, warmer color, soft colour, soft color
  white=2700 headed: warm
  more=up attribute=temperature needs_amount fallback: warm
  white=4000: cool white, cold white, neutral white, natural white
  white=6500: daylight, day light
  with=colour: a, an, nice, the mood, shade of, tone, tint, glow, something, some, as
  with=white: a, nice, tone, glow, some, as, an
  attribute=fan_speed fallback: fan, fan mode, suction
  mode=heat: heat, heating, heat mode, heating mode
  mode=cool: cool, cooling, cool mode, cooling mode
  mode=auto: auto, automatic, auto mode
  mode=dry: dry, dry mode
  mode=fan_only: fan only, fan mode
  verb=clean with=run: cleaning, cleanup, clean up, vacuuming, hoovering, a clean, cleaning cycle, a cleaning cycle
  verb=clean with=on: cleaning, vacuuming, hoovering
  more=down with=volume: slow, slow down
  verb=on class=light here: light the room, light this room
  verb=on class=light lead bound unsure: light the, light my
  attribute=colour here: room colour, room color
  attribute=brightness here: room brightness
  set with=colour: apply, use
  set with=white: apply, use
  # What is wrong, and the order that answers it
  complaint more=up attribute=brightness: dark, dim, gloomy, dingy, murky
  complaint more=up attribute=brightness very: pitch black, pitch dark, not bright enough, isnt bright enough, arent bright enough, not enough light, i cant see, i cant see anything, i cant see a thing, i cannot see, i can barely see, i can hardly see, cant see a thing, too dark to see, too dark to read
  complaint more=down attribute=brightness: bright, glaring, dazzling, harsh
  complaint more=down attribute=brightness very: blinding, blinding me, too much light, hurting my eyes, hurts my eyes
  complaint more=up attribute=temperature: cold, chilly, nippy, freezing, shivering, parky
  complaint more=up attribute=temperature very: not warm enough, isnt warm enough
  complaint more=down attribute=temperature: hot, warm, boiling, roasting, sweltering, sweating, baking, melting
  complaint more=down attribute=volume: loud, noisy
  complaint more=down attribute=volume very: deafening, too much noise
  complaint more=up attribute=volume: quiet, faint
  complaint more=up attribute=volume very: not loud enough, isnt loud enough, i cant hear, cant hear, i cannot hear, i can barely hear, i can hardly hear, i cant hear you, i cant hear anything, i cant hear a thing
  complaint more=down vague: high, strong, fast
  complaint more=up vague: low, weak, slow
  complaint verb=clean unsure: dirty, dusty, filthy, a mess, messy
  complaint verb=on class=fan unsure: stuffy, steamy, smelly, smoky
  complaint verb=on class=humidifier unsure: dry
  complaint verb=on class=dehumidifier unsure: damp, humid, muggy
  very=too: too, way too, far too, much too
  very: so, very, really, a bit, a little, a little bit, a tad, a touch, bit, quite, pretty, rather, kind of, kinda, getting, awfully, extremely, super, bloody, absolutely, still
  self: i, we, me, you, feel, i feel
  self be: im, i am, we are, im feeling, i am feeling
  it be: its, it feels

  # What a device makes
  product=coffee: coffee, espresso, expresso, latte, cappuccino, americano, mocha, macchiato, flat white, decaf, cup of joe, morning coffee, black coffee, filter coffee
  product=coffee unsure: caffeine
  product=coffee serve: coffee time, time for coffee, start brewing, begin brewing, its coffee time, it is coffee time
  product=kettle serve: boil the kettle, boil water, boil some water, boil the water
  product=kettle unsure: tea, cuppa, a brew
  serve: brew, prepare, fix, pour, serve, brew up, whip up, make up, start brewing, start making, making, brewing, to brew, to make, ready, brewed, prepared
  with=want: made
  product=light class=light: light, lighting, illumination
  with=product: cup, cup of, mug of, pot of, shot of, nice, fresh, hot, good, strong, mild, large, small, big, me, us, another, to drink, to have, drink, usual, regular, favourite, favorite, delicious, lovely, quick

  # Asking
  be: is, are
  ask=whether any: is there, are there, do i have, do we have
  ask=whether: does, has, have, did i leave, did we leave
  ask=whether reading: did anyone leave, did someone leave, has anyone left
  ask=whether state=locked: did i lock, did we lock, have i locked, have we locked
  ask=whether state=closed: did i close, did we close, did i shut, did we shut, have i closed, have i shut
  ask=whether reading=switching: did i turn, did we turn, did i switch, did we switch, have i turned, have i switched
  ask=whether lead: if, whether, if there are, if there is
  ask=what: what, whats, how, hows, how much, how high, how big, how far, how fast, how full, how strong, how low, how deep, how long, how heavy
  ask=tell lead: tell me, show, show me, give me, check, let me know, do you know, do you happen to know, any idea, read, read me, read out, report, i wonder, i want to know
  ask=what attribute=temperature: how hot, how cold, how warm, how cool, how many degrees
  ask=what attribute=humidity: how humid, how damp
  ask=what attribute=brightness: how bright
  ask=what attribute=illuminance: how bright, how dark
  ask=what attribute=wind_speed: how windy
  ask=what attribute=volume: how loud
  ask=what attribute=date: when, when is, when will
  ask=what reading: how long is left, how much time is left, how much longer, how long left
  ask=which: which, which of, which ones
  ask=which lead: list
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
  reading: status, state, currently, current, still, value, reading, amount, concentration, quantity, index, measured by, indicated by, reported by, shown by, according to, measured, like, there, be, left, remaining, percentage, accumulated, generated, generating, produced, producing, consumed, consuming, drawing, used by, need, got, using, used, doing, say, at the moment, at present, the present, being, yet, properly, actually, definitely, at all
  reading=feeling attribute=temperature: hot, cold, warm, chilly
  reading=feeling attribute=humidity: humid
  reading attribute=target_temperature: set to, set at
  reading fallback: set to, set at, set on, up to, are we up to, are we on, are we at
  reading class=weather: weather today, today weather, weather like today, weather for today, weather outside today
  reading class=weather fallback: outside, outdoor
  reading attribute=aqi: air
  reading attribute=pm25: air
  reading attribute=carbon_dioxide: air
  reading home: inside, indoors, anywhere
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
  any: a, an
  any=asking: any, any of
  it: it, that, this, that one, this one
  it plural: them, em, those, these, they
  other: other, other one
  wrong: not that one, thats wrong, wrong one, wrong room, wrong light, i meant, i mean, i said, i meant to say, my mistake, my bad, oops, whoops
  wrong=bare: no, wrong, nope, nah, no no, no wait
  wrong=soft: sorry, actually, wait, hang on, make that
  here: here, in here, this room, the room, this space, this area, current room, this place, in this room, the place, around here, over here
  there: in there, over there, up there, down there, it there, that room, the same room
  mine: my room, our room, my own room, mine
  my: my
  home: home, house, the house, whole house, entire house, whole home, entire home, everywhere, all over, apartment, flat, every room, all rooms, all the rooms, each room, all areas, every area
  except: except, except for, but not, but, apart from, other than, excluding, besides
  also: what about, how about, and what about
  too: too, as well, also, same for, same in, the same for, the same in, do the same for, do the same in, same with, and also
  again: again, once more

  # Holding it together
  and: [and, "&", "+", plus]
  pause: [",", ".", "!", ";", then, and then, because, cos]
  modal: can you, could you, would you, will you, would you mind, do you mind, can we, could we, shall we, can the, could the, can my, is it possible to, are you able to, how about, why dont you, would it be possible to, is there any way to, any chance of, any way to
  modal with=gerund: mind, you mind, if you wouldnt mind, if you dont mind, fancy
  modal unsure: can someone, could someone, can somebody, could somebody, will someone
  modal set: id like it if you turned, it would be nice to have
  modal want: can i have, could i have, can we have, could we have, may i have, can i get, could i get, can we get, could we get, how about
  ensure: make sure, make sure that, ensure, ensure that
  want: i want, i need, i would like, id like, i would love, id love, i could use, i could do with, i fancy, i feel like, i wanna, give me, give us, get me, lets have, time for, its time for, it is time for, we need, we want, need, want, im craving, i am craving, i crave, im dying for, i could really use, id fancy, i will have, ill have, im in the mood for, i am in the mood for
  polite: please, pls, plz, kindly, thanks, thank you, cheers, for me, for us, lets, let us, help me, help me to, try, try to, i want to, id like to, i would like to, i need to, time to, its time to, it is time to, you can, i wish to, we need to, we want to, i want you to, i wanna
  filler=article: the
  filler=1: one of
  filler: level, our, your, now, right now, for now, right away, straight away, at once, immediately, quickly, quick, real quick, just, whole, entire, yourself, to be, damn, darn, bloody, stupid, really, lol, haha, brr, brrr, phew, for goodness sake, for gods sake, for heavens sake, flipping, blasted, anymore, any more, um, umm, uh, uhh, er, erm, hmm, ah
  filler=one fallback: one
  filler fallback: mate, buddy, smart, setting, of the, robotic, automatic, much, even, current, be
  with=class: power, device, unit, some
  with=name: power, device, unit
  with=mute: mode
  # Why something is wanted, which changes nothing about it.
  reason: im going to bed, i am going to bed, were going to bed, im off to bed, im going to sleep, i am going to sleep, i want to sleep, time for bed, time to sleep, its bedtime, im leaving, i am leaving, were leaving, im going out, im heading out, im home, i am home, im back, im tired, im done, im awake, im up, good night, goodnight, good morning
  agree: yes, yeah, yep, sure, correct, right

  # These change what a sentence means, so they are never skipped.
  block: >-
    if, when, no, dont, do not, never, cant, cannot, wont, didnt, doesnt, shouldnt, should, shall, might, maybe, unless,
    until, till, while, once, after, before, later, soon, tomorrow, tonight, yesterday, earlier, already, always, usually,
    often, minute, min, mins, second, sec, hour, hr, hrs, am, pm, oclock, said, say, told, asked, he, she, him, his, her,
    or, nor, neither, without, instead, only, whenever, almost, provided, assuming, depending, in case, as long as, during,
    since, ago, did, was, were, had, will, ill, gonna, going to, myself, can i, could i, may i, do i, leave, keep, avoid,
    let me, went, go off, forgot, forget, remember, remind, schedule, cancel, kidding, joking, jk, pretend, imagine, suppose, twice, gradually, slowly
  # So do these, but they may be part of a name.
  block=soft: >-
    today, morning, afternoon, evening, night, noon, midday, midnight, overnight, dawn, dusk, sunrise, sunset, sundown,
    bedtime, breakfast, lunch, lunchtime, dinner, dinnertime, teatime, supper, day, week, weekday, weekend, fortnight,
    month, year, daily, nightly, weekly, monthly, hourly, moment, awhile, shortly, briefly, temporarily, afterward,
    monday, tuesday, wednesday, thursday, friday, saturday, sunday, january, february, march, april, june, july, august,
    september, october, november, december, christmas, holiday, timer, last, few, couple, several, double, rest

# Words that carry an order and never decide it. A slip in one is mended more freely.
carriers: [turn, switch, please, the]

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

# Sentences that carry free text. Regular expressions, matched against the whole gist less its `connectives`.
connectives: "^(?:(?:also|and|oh and|now)[, ]+)+|,? (?:too|as well)$"
patterns:
  add:
    - "(?:add|put|write|stick|pop|jot|chuck) (?<item>.+) (?:to(?![ -]?do)|on|onto|in|into) (?<list>.+)"
    - "(?:add|put) (?:to|on) (?<list>.+?)[:,] ?(?<item>.+)"
    - "(?:can|could) we (?:get|have) (?<item>.+) (?:on|onto|to) (?<list>.+ list)\\??"
    - "add an? (?<list>task|to-?do)(?: to|:) (?!the |my |our )(?<item>.+)"
    # With `bare`, another part of the message has to name the list.
    - "(?<bare>)add (?<item>.+)"
  complete:
    - "(?:check|tick|cross) off (?<item>.+) (?:on|in|from) (?<list>.+)"
    - "(?:check|tick|cross) (?<item>.+) off (?:(?:on|in|from|of) )?(?<list>.+)"
    - "(?:complete|finish) (?<item>.+) (?:on|in|from) (?<list>.+)"
    - "mark (?<item>.+?) (?:as )?(?:done|completed?|finished) (?:on|in) (?<list>.+)"
    - "mark (?<item>.+) (?:on|in) (?<list>.+?) (?:as )?(?:done|completed?|finished)"
    - "mark (?<item>.+?) (?:as )?(?:done|completed?|finished)"
    - "(?:tick|cross) (?<item>.+) off"
    - "(?:check|tick|cross) off (?<item>.+)"
  remove:
    - "(?:remove|delete|erase|drop|take) (?<item>.+?) (?:from|off of|off from|off) (?<list>.+)"
    - "(?:remove|delete|erase) (?<item>.+) (?:in|on) (?<list>.+)"
    - "(?<bare>)(?:remove|delete|take off) (?<item>.+)"
    - "(?<bare>)take (?<item>.+) off"
  lack:
    # `goods` may hold the name of a device or a room: "dishwasher tablets", "kitchen roll".
    - "(?:we(?:'?re| are|'?ve| have)?|i(?:'?ve| have)?(?= r[au]n)) (?:(?:nearly|almost|all) )?(?:out of|(?:run|ran|running) (?:out of|low on)|low on) (?<goods>(?!the |my |our )(?!.*\\b(?:turn|switch|set|so|but|can|please|remind|tell|add|put|in|on|off|for|until|room)\\b)(?=\\S+ )[^.]{2,60})"
    - "(?:we(?:'re| are|'ve| have)?|i(?:'m| am|'ve)) (?:(?:nearly|almost|all) )?(?:out of|(?:run|ran|running) (?:out of|low on)|low on) (?<item>[^,.]{2,30})"
    - "(?:we need(?: to (?:buy|get))?|(?:i )?need to buy|buy|add) (?:some |more )?(?<item>[^.]{2,40})"
  # After a change to a list, and with one of the `connectives`: "and eggs".
  further:
    - "(?:some )?(?<item>[^.?]{2,40})"
  teach:
    - "(?:remember|note)(?: that)?[,:]? (?<name>.+?) (?:is|means) (?<target>.+)"
    - "(?<naming>when (?:i|we) say|by) (?:the )?(?<name>.+?),? (?:i|we) mean (?<target>.+)"
    - "(?<name>.+?) (?:is another name for|is short for|means) (?<target>.+)"
    - "(?<name>.+?) is (?<target>(?:the|our|my) .+)"
    - "(?<target>.+?) is (?:also |now )?(?<naming>called|named|known as) (?:the )?(?<name>.+)"
    - "(?:let'?s )?(?<naming>call|name|nickname) (?<target>(?:the|my|our) .+?) the (?<name>.+)"
    # `proper` wants capitals, since "call the garage back" names nothing.
    - "(?:let'?s )?(?:call|name|nickname) (?<target>.+) (?<proper>(?<name>\\S+ \\S+))"
    - "(?:let'?s )?(?:call|name|nickname) (?<target>.+) (?<proper>(?<name>\\S+))"
    - '(?:call|name) (?<target>.+?) (?<name>["“''].+["”''])'
  forget:
    - "(?:forget|remove|delete) (?:the (?:name|nickname|alias) )?(?<name>.+)"
  names:
    - "(?:list|show|show me) (?:the |my |our |all )?(?:taught names|nicknames|aliases)"
    - "(?:what|which) (?:names|nicknames|aliases) (?:do you know|have (?:i|we) taught you)\\??"
items:
  separator: ",? (?:and|n|&) |,(?!\\d{3}\\b) ?"
  # Written with the separator, yet one item.
  whole: "\\b(?:mac(?:aroni)? (?:and|n|&) cheese|fish (?:and|n|&) chips|half (?:and|n|&) half|salt (?:and|n|&) vinegar|sweet (?:and|n|&) sour)\\b"
  # Opens an item, and makes it no longer.
  amount: "^(?:\\d+(?:\\.\\d+)? ?(?:k?g|m?l|lbs?|oz)?|(?:half )?an?|some|one|two|three|four|five|six)(?: dozen)?(?: (?:\\w+ )?of)? "
  # What follows this is no further item, but another request.
  apart: "[,.;]? (?:and )?(?:then|please|can you)\\b"
  # With no list of its own, this is one of the other things that Hearth adds and removes.
  elsewhere: "\\b(?:reminder|timer|alarm|event|appointment|automation|routine|rule|plan|note|name)s?\\b"
  # An item like this is not literal text.
  doubtful: "\\?|\\b(?:if|unless|when|not|don't|ingredients|(?:every|any)thing|except|apart from|whatever)\\b|^(?:it|that|this|them|those|these|something|all|what)\\b"
