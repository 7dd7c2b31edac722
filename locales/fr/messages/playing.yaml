# Model-translated from English. No native speaker has checked it.
title: "{{name}} est {{- state}} : « {{title}} »."
by: "{{name}} est {{- state}} : « {{title}} » de {{artist}}."
untitled: "{{name}} est en lecture, mais n'indique pas quoi."
nothing: Je ne vois rien en cours de lecture.
idle: "{{name}} : {{- state}}."
