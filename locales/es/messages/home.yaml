# Model-translated from English. No native speaker has checked it.
unreachable: Ahora no puedo conectar con Home Assistant. Inténtalo de nuevo en un momento.
unreachable_write: Ahora no puedo conectar con Home Assistant, así que no se ha cambiado nada.
not_found: No he encontrado ese dispositivo.
not_on_list: «{{item}}» no está en {{list}}.
snapshot: "{{name}}, {{time}}"
no_picture: "{{name}} no envía imagen ahora mismo."
