unreachable: I can't reach Home Assistant right now. Please try again in a moment.
unreachable_write: I can't reach Home Assistant right now, so nothing was changed.
not_found: I couldn't find that device.
not_on_list: "“{{item}}” isn't on {{list}}."
snapshot: "{{name}}, {{time}}"
no_picture: "{{name}} isn't sending a picture right now."
