# Model-translated from English. No native speaker has checked it.
title: "{{name}} ist {{- state}}: „{{title}}“."
by: "{{name}} ist {{- state}}: „{{title}}“ von {{artist}}."
untitled: "{{name}} spielt etwas, sagt aber nicht, was."
nothing: Soweit ich sehe, läuft nichts.
idle: "{{name}} ist {{- state}}."
