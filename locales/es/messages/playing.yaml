# Model-translated from English. No native speaker has checked it.
title: "{{name}} está {{- state}}: «{{title}}»."
by: "{{name}} está {{- state}}: «{{title}}», de {{artist}}."
untitled: "{{name}} está reproduciendo, pero no dice qué."
nothing: No veo que se esté reproduciendo nada.
idle: "{{name}}: {{- state}}."
