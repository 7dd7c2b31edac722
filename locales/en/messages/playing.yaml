title: "{{name}} is {{- state}}: “{{title}}”."
by: "{{name}} is {{- state}}: “{{title}}” by {{artist}}."
untitled: "{{name}} is playing, but doesn't say what."
nothing: Nothing is playing that I can see.
idle: "{{name}} is {{- state}}."
