# Model-translated from English. No native speaker has checked it.
sentence: "{{line}}."
choices: ¿{{list}}?
cut: Hay más, pero es demasiado largo para decirlo.
too_often: Son demasiadas peticiones. Espera un momento.
late: Está tardando demasiado. Si me pediste cambiar algo, compruébalo.
no_answer: No tengo respuesta para eso.
