welcome: Write to Hearth in English or Chinese. Type a number to pick a choice, /help for more, Ctrl-D to leave.
simulated: (This is the simulated home. Set HA_URL and HA_TOKEN to use your own.)
stopped: Stopped.
nothing_to_stop: Nothing is running.
saved: Saved to {{path}}
