# Words in a device search that need not match anything, besides the common words of search.yaml.
fillers: home, house, room, indoor, inside, every, current, now, status, state, level, reading, value, entity, smart, check
