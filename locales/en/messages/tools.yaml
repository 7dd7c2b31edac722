home_away: I can't reach Home Assistant right now, so nothing was changed.
denied: You don't have access to that. An admin can change this.
too_often_one: That's a lot at once. Try again in a second.
too_often_other: That's a lot at once. Try again in {{count}} seconds.
late: That took too long to answer. Please try again.
outcome_unknown: I got no confirmation, so I can't tell whether that went through. Please check before asking again.
server_down: I can't reach {{server}} right now.
use: Use {{name}}
use_with: Use {{name}} with {{values}}
used: Used {{name}} on {{server}}.
