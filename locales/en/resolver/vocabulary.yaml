# What things are called. Each line is `concept: phrase, phrase, …`, in the singular; the first phrase is
# the one that Hearth itself uses. A phrase may stand under several concepts.

classes:
  device: device, thing, everything, appliance, stuff, gadget
  light: light, lighting, lite, bulb, light bulb, lightbulb, hue light, hue bulb
  lamp: lamp
  desk_lamp: desk lamp, desk light, table lamp, table light
  floor_lamp: floor lamp, standing lamp, standard lamp
  ceiling_light: ceiling light, ceiling lamp, overhead light, big light, main light
  pendant: pendant, pendant light, chandelier, hanging light
  spotlight: spotlight, spot light, spot, downlight, recessed light
  light_strip: light strip, led strip, strip light, lightstrip, strip, led
  night_light: night light, nightlight
  switch: switch, relay
  outlet: plug, outlet, socket, smart plug, power point, power strip, plug socket, power socket, wall socket, wall plug, power outlet, smart socket, plug point
  fan: fan, ventilator
  extractor: extractor, extractor fan, exhaust fan, exhaust, range hood, cooker hood, hood
  purifier: air purifier, purifier, air cleaner
  humidifier: humidifier
  dehumidifier: dehumidifier
  climate: thermostat, climate, climate control, hvac
  air_conditioner: air conditioner, ac, a c, aircon, air con, air conditioning, cooling, mini split
  heater: heater, heating, heat, radiator, space heater
  water_heater: water heater, boiler, hot water, geyser
  cover: cover
  window_covering: window covering
  curtain: curtain, drape, drapery
  blind: blind, roller blind
  shade: shade
  shutter: shutter
  awning: awning
  window: window, skylight
  door: door
  garage_door: garage door, garage
  gate: gate
  lock: lock, door lock, deadbolt, smart lock
  valve: valve, tap, faucet, stopcock
  sprinkler: sprinkler, irrigation, watering
  media_player: media player, player, media, music, playback, audio, song, track, show, podcast, episode, video, movie, tune
  tv: tv, television, telly
  speaker: speaker, stereo, soundbar, sound bar, sound system, hifi, radio
  projector: projector
  vacuum: vacuum, vacuum cleaner, robot vacuum, robovac, vac, hoover, roomba, robot, cleaner, robot cleaner, cleaning robot, robot vacuum cleaner, robotic vacuum, robot hoover, vacuum robot, sweeper, vaccum, vacum
  lawn_mower: mower, lawn mower, lawnmower, robot mower
  sequence: sequence
  scene: scene, mode
  script: script, routine
  automation: automation
  button: button
  todo: list
  shopping_list: shopping list, grocery list, groceries, shopping
  task_list: to do list, todo list, task list, to do, todo, task
  sensor: sensor, detector, meter, monitor, alarm
  thermometer: thermometer
  alarm: alarm, alarm system, security system, burglar alarm
  siren: siren
  remote: remote, remote control
  tally: counter, tally, count
  timer: timer
  camera: camera, cam
  person: person, people
  weather: weather, weather conditions
  calendar: calendar

# A name with one of these words puts the device in the class, but people do not call the class by it.
hints:
  shopping_list: grocery, supermarket, market, store, costco, walmart, target, aldi, lidl, tesco, sainsbury, asda, kroger, safeway, whole food, trader joe, woolworth, coles
  extractor: bathroom fan, toilet fan, shower fan, ensuite fan
  task_list: chore, reminder, errand

attributes:
  temperature: temperature, temp, room temperature
  target_temperature: target temperature, target temp, set point, setpoint, temperature setting
  humidity: humidity, relative humidity
  brightness: brightness, light level, intensity, luminosity
  colour: colour, color, hue
  colour_temperature: colour temperature, color temperature, color temp, colour temp, temperature, temp, warmth
  volume: volume, vol, sound, loudness, vol, voice, sound level, volume level, audio level
  fan_speed: fan speed, speed
  preset: mode, preset, preset mode
  source: source, input
  effect: effect
  position: position
  battery: battery, battery level, charge, state of charge, battery life
  power: power, wattage, power draw, power usage, power consumption
  energy: energy, electricity, energy usage, energy consumption, consumption, production
  energy_storage: stored energy, energy, energy stored
  apparent_power: apparent power
  reactive_power: reactive power
  power_factor: power factor
  voltage: voltage, voltage drop
  current: current, electric current, amperage
  frequency: frequency
  illuminance: illuminance, light level, brightness, lux, illumination, light intensity
  irradiance: irradiance, irradiation, solar radiation
  pressure: pressure
  atmospheric_pressure: air pressure, atmospheric pressure, barometric pressure, pressure
  aqi: air quality, aqi, air quality index
  carbon_dioxide: carbon dioxide, co2
  carbon_monoxide: carbon monoxide, co
  nitrogen_dioxide: nitrogen dioxide, no2
  nitrogen_monoxide: nitrogen monoxide, nitric oxide
  nitrous_oxide: nitrous oxide, n2o
  sulphur_dioxide: sulphur dioxide, sulfur dioxide, so2
  ozone: ozone, o3
  pm1: pm1
  pm25: pm2.5, pm25, fine dust, particulate matter
  pm10: pm10
  volatile_organic_compounds: volatile organic compound, voc, tvoc, organic compound
  moisture: moisture, leak, water leak, flood, water, soil moisture
  gas: gas, gas leak, gas volume
  water: water, water usage, water consumption, water volume
  capacity: stored volume, volume
  precipitation: rainfall, precipitation, rain, snowfall
  precipitation_intensity: rain rate, rainfall intensity, precipitation intensity, rain intensity, rainfall rate, precipitation rate
  wind_speed: wind speed, wind, speed
  speed: speed, velocity
  distance: distance, mileage, range
  duration: duration
  weight: weight, mass
  data_rate: data rate, download speed, upload speed, transfer rate, transfer speed, speed, bandwidth, rate
  data_size: size, data size, file size, data
  signal_strength: signal strength, signal
  sound_pressure: noise level, sound pressure, acoustic pressure, sound level, noise
  monetary: price, cost, money, balance
  date: date, timestamp
  motion: motion, movement
  occupancy: occupancy
  presence: presence
  smoke: smoke, fire
  sound: sound, noise
  vibration: vibration
  light: light
  opening: opening
  problem: problem, issue, fault, error, trouble
  tamper: tampering, tamper
  update: update, upgrade, firmware update
  connectivity: connectivity, connection
  safety: safety

places:
  living_room: living room, livingroom, lounge, sitting room, front room
  family_room: family room, den, tv room
  dining_room: dining room, dining, dining area
  kitchen: kitchen
  bedroom: bedroom, bed room
  master_bedroom: master bedroom, main bedroom, primary bedroom, master
  second_bedroom: second bedroom
  kids_room: kids room, children room, child room, kids bedroom
  teen_room: teenager room, teenager bedroom, teen room, teen bedroom
  nursery: nursery, baby room
  guest_room: guest room, guest bedroom, spare room, spare bedroom
  bathroom: bathroom, bath room, bath, washroom, restroom, toilet, loo, wc
  study: study, office, home office
  hallway: hallway, hall, corridor, passage, landing
  entrance: entrance, entry, entryway, foyer, entrance hall
  stairs: stairs, staircase, stairway, stairwell
  garage: garage
  laundry: laundry room, laundry, utility room
  storage: storage room, storeroom, pantry
  closet: closet, wardrobe, dressing room
  balcony: balcony
  terrace: terrace, patio, deck
  rooftop: rooftop, roof
  porch: porch
  garden: garden, yard
  backyard: backyard, back yard, back garden
  front_yard: front yard, front garden
  driveway: driveway
  outside: outside, outdoor, exterior
  attic: attic, loft
  basement: basement, cellar
  gym: gym
  playroom: playroom, play room, game room
  downstairs: downstairs, down stairs, lower floor, lower level
  upstairs: upstairs, up stairs, upper floor, upper level
  ground_floor: ground floor, ground, ground level, main floor
  first_floor: first floor, 1st floor, floor 1
  second_floor: second floor, 2nd floor, floor 2
  third_floor: third floor, 3rd floor, floor 3

# Other words found in the names of devices.
words:
  charging: charging, charge
  front: front, main entrance
  back: back, rear
  side: side
  left: left, left hand
  right: right, right hand
  main: main
  ceiling: ceiling, overhead
  wall: wall
  desk: desk
  bed: bed
  bedside: bedside, nightstand, bed side
  floor: floor, underfloor
  mirror: mirror, vanity
  cabinet: cabinet, cupboard
  counter: counter, countertop, worktop
  reading: reading
  aquarium: aquarium, fish tank
  fridge: fridge, refrigerator
  freezer: freezer
  oven: oven, stove, cooker
  kettle: kettle
  coffee: coffee maker, coffee machine, coffee, espresso machine, coffeemaker, coffee pot, coffee brewer, espresso maker, percolator, nespresso, keurig
  rice_cooker: rice cooker
  washer: washing machine, washer
  dryer: dryer, tumble dryer, drier
  dishwasher: dishwasher, dish washer
  computer: computer, pc, laptop
  console: console, game console, games console, playstation, xbox
  router: router, wifi, wi fi, modem
  printer: printer
  server: server, nas
  processor: cpu, processor, gpu, chip, disk, ssd, internal
  phone: phone, mobile, cellphone, cell phone
  tablet: tablet, ipad
  car: car, vehicle
  charger: charger
  pump: pump
  pool: pool, hot tub, spa
  furnace: furnace
  blanket: electric blanket, blanket
  doorbell: doorbell, door bell
  pet: pet, cat, dog
  feeder: feeder
  christmas: christmas, xmas
  movie: movie, cinema, film, movie night, movie time
  party: party
  dinner: dinner
  sleep: sleep, bedtime, good night, goodnight
  morning: morning, good morning, wake up
  away: away, leaving
  guest: guest
  dad: dad, daddy, father, papa
  mum: mum, mummy, mom, mommy, mother, mama
  relax: relax, chill

# What sensors that report a word, and not a number, call their states.
states:
  finished: finished, finish, complete, completed, done, end, ended, program ended, programme ended, end of cycle, cycle complete, anti crease, wrinkle prevent
  idle: idle, stop, stopped, off, power off, standby, inactive, ready, not running, none, initial
  waiting: paused, pause, delayed start, delay start, delayed, delay wash, scheduled, reserved, programmed, waiting to start, action required, error, failure, fault, aborting, not connected, on
  running: running, run, in use, active, working, busy, wash, washing, pre wash, main wash, rinse, rinsing, spin, spinning, drying, cleaning, printing, cooking
  open: open, opened, ajar, tilted
  closed: closed, close, shut

# Choices that devices list, such as presets. A choice that is not here is still known by its own spelling.
choices:
  min: min, minimum, lowest
  low: low, slow, on low
  medium: medium, middle, mid
  high: high, fast, on high
  max: max, maximum, highest
  auto: auto, automatic
  quiet: quiet, silent
  turbo: turbo, boost, strong, powerful
  normal: normal, standard
  sleep: sleep, night
  nature: nature, natural, natural wind, breeze
  eco: eco, economy, energy saving
  comfort: comfort
  home: home, stay
  away: away
  manual: manual
  guest: guest, guests
  holiday: holiday, vacation

# A name with one of these is not what its domain suggests.
roles:
  part: indicator, indicator light, status light, status led, led indicator, power led, panel light, display light, button light, child lock, childlock, child protection, key lock, keypad lock, button lock, control lock, panel lock, physical controls locked, beep, beeper, key tone
  inner: dew point, dewpoint, feels like, apparent temperature, heat index, humidex, wind chill, wet bulb, frost point, outdoor unit, outside unit, coil, evaporator, condenser, compressor, inverter, device temperature, core temperature, water temperature, flow temperature, return temperature, supply temperature, absolute humidity, soil, offset
  limit: parental, limit, limits, screen time, screentime, curfew, downtime, internet block, block internet, internet access

# In a message that holds one of the `orders`, digits that follow a word in `before` are a code, and are blanked.
codes:
  orders: arm, disarm, unlock, alarm off, alarm on, off the alarm, on the alarm, deactivate the alarm, set the alarm to away, set the alarm to home
  before: code, code is, pin, pin is, passcode, passcode is, password, password is, with, using, disarm, alarm
