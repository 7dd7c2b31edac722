# The German, French and Spanish are model-translated.
title:
  {
    en: Follow-up appointment,
    zh: 预约复诊,
    de: "Kontrolltermin",
    fr: "Rendez-vous de suivi",
    es: "Cita de revisión",
  }
private: true
when:
  - "(?:book|schedule|make|add|arrange|set up) (?:(?:a|an|my|the) )?(?:follow[ -]?up(?: appointment| visit)?|(?:doctor'?s? )?appointment|check[ -]?up)\\b"
  - "(?:预约|约|安排)(?:一?下|一?个|一次)? ?的?(?:(?<who>[^ ,。的]{2,12}?)的?)?? ?(?:复诊|复查)"
  - "复诊预约"
reads:
  - '\bwith (?<who>.+)'
  - "(?<=^|[ ,])[看找跟和]?(?<who>[^ ,。]{1,12}(?:医生|大夫|主任|科|医院|诊所))(?=[ ,。]|$)"
intro:
  en: Others at home may see this calendar entry. I don’t contact the clinic, so book with them too.
  zh: 复诊会记在家里的日历上，家人可能看得到。挂号还需要你自己联系医院。
  de: "Andere zu Hause können diesen Kalendereintrag sehen. Ich melde mich nicht bei der Praxis, vereinbare den Termin also auch dort."
  fr: "D'autres à la maison peuvent voir cet événement. Je ne contacte pas le cabinet, alors prends aussi rendez-vous avec lui."
  es: "Otros en casa pueden ver esta entrada del calendario. Yo no contacto con la clínica, así que pide cita también allí."
fields:
  - name: when
    type: time
    in: future
    label: { en: When, zh: 时间, de: "Wann", fr: "Quand", es: "Cuándo" }
    ask:
      {
        en: "When is it? For example, “next Wednesday 10am”.",
        zh: 约在什么时候？比如“下周三上午十点”。,
        de: "Wann ist er? Antworte auf Englisch, etwa „next Wednesday 10am“.",
        fr: "C’est quand ? Réponds en anglais, par exemple « next Wednesday 10am ».",
        es: "¿Cuándo es? Responde en inglés, por ejemplo «next Wednesday 10am».",
      }
  - name: who
    type: text
    is_name: true
    max: 60
    label: { en: With, zh: 医生或科室, de: "Bei", fr: "Avec", es: "Con" }
    ask:
      {
        en: "Who is it with? A doctor, department or clinic.",
        zh: 看哪位医生，或者哪个科室？,
        de: "Bei wem? Arzt, Abteilung oder Praxis.",
        fr: "Avec qui ? Un médecin, un service ou un cabinet.",
        es: "¿Con quién? Un médico, un servicio o una clínica.",
      }
  - name: calendar
    type: entity
    domain: calendar
    # Those that take new events.
    feature: 1
    label: { en: Calendar, zh: 日历, de: "Kalender", fr: "Agenda", es: "Calendario" }
    ask:
      {
        en: "Which calendar should it go in?",
        zh: 记到哪个日历？,
        de: "In welchen Kalender soll er?",
        fr: "Dans quel agenda ?",
        es: "¿En qué calendario lo apunto?",
      }
calls:
  - tool: call_service
    args:
      domain: calendar
      service: create_event
      entity_id: "{calendar}"
      data:
        summary:
          {
            en: "Follow-up: {who}",
            zh: "复诊：{who}",
            de: "Kontrolltermin: {who}",
            fr: "Suivi : {who}",
            es: "Revisión: {who}",
          }
        start_date_time: "{when}"
        end_date_time: "{when+1h}"
  - tool: schedule
    args:
      at: "{when-2h}"
      message:
        {
          en: "Follow-up with {who}, {when}",
          zh: "{when} 复诊（{who}）",
          de: "Kontrolltermin bei {who}, {when}",
          fr: "Suivi avec {who}, {when}",
          es: "Revisión con {who}, {when}",
        }
