# Model-translated from English. No native speaker has checked it.
sentence: "{{line}}."
choices: ¿{{list}}?
cut: Hay más, pero es demasiado largo para decirlo.
too_often: Son demasiadas peticiones. Espera un momento.
late: Está tardando demasiado. Si me pediste cambiar algo, compruébalo.
no_answer: No tengo respuesta para eso.
more: Y {{count}} más.
devices: Eso afecta a {{count}} dispositivos.
timer: "{{- timer}}."
help: Controlo las luces, la calefacción y las persianas, y llevo temporizadores y listas. Di, por ejemplo, «apaga las luces de la cocina».
done_privately: Hecho. Los detalles son privados.
only_in_chat: Eso solo se puede hacer en el chat.
