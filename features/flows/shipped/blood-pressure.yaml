# Records readings. It says nothing about what they mean: `usual` only catches slips of the finger.
# The German, French and Spanish are model-translated.
title: { en: Blood pressure, zh: 记录血压, de: "Blutdruck", fr: "Tension artérielle", es: "Tensión arterial" }
private: true
when:
  - '(?:log|record|save|note|add|enter|track)(?: down)? (?:(?:my|a|the) )?(?:new )?(?:blood pressure|bp)\b(?: reading)?'
  - '(?:my )?(?:blood pressure|bp)(?: reading)?:?(?: is| was)? ?(?=\d)'
  - "(?:记录|登记|记|录入|添加)(?:一?下|一?个|一次)? ?(?:我的|的)?血压(?!记录)"
  - '(?:我的?)? ?(?:量的|测的|的)?血压(?:是|:)? ?(?=\d|高压|收缩压)'
  - '(?=(?:高压|收缩压) ?\d)'
  - '(?<systolic>[89]\d|1\d\d|2[0-4]\d) ?(?:/|over) ?(?<diastolic>[4-9]\d|1[0-4]\d)(?![\d/.])'
reads:
  - '(?:pulse|heart rate|脉搏|心率|心跳)(?: is| was| of|是|:)? ?(?<pulse>\d+)'
  - '(?:systolic|top|upper|高压|收缩压)(?: is| was|是|:)? ?(?<systolic>\d+)'
  - '(?:diastolic|bottom|lower|低压|舒张压)(?: is| was|是|:)? ?(?<diastolic>\d+)'
  - '(?<![\d.])(?<systolic>\d{2,4})(?: ?(?:/|over|,|-|、) ?| )(?<diastolic>\d{2,4})(?: ?[/, ] ?(?<pulse>\d{2,3}))?'
fields:
  - name: systolic
    type: number
    label: { en: Systolic, zh: 高压, de: "Systolisch", fr: "Systolique", es: "Sistólica" }
    ask:
      {
        en: "What’s the top number (systolic)? Or send both, like 120/80.",
        zh: 高压（收缩压）是多少？也可以一起发，比如 120/80。,
        de: "Wie hoch ist der obere Wert (systolisch)? Oder sende beide, etwa 120/80.",
        fr: "Quel est le chiffre du haut (systolique) ? Ou envoie les deux, comme 120/80.",
        es: "¿Cuál es la alta (sistólica)? O envía las dos, como 120/80.",
      }
    unit: mmHg
    whole: true
    min: 40
    max: 300
    usual: [80, 200]
  - name: diastolic
    type: number
    label: { en: Diastolic, zh: 低压, de: "Diastolisch", fr: "Diastolique", es: "Diastólica" }
    ask:
      {
        en: "What’s the bottom number (diastolic)?",
        zh: 低压（舒张压）是多少？,
        de: "Wie hoch ist der untere Wert (diastolisch)?",
        fr: "Quel est le chiffre du bas (diastolique) ?",
        es: "¿Cuál es la baja (diastólica)?",
      }
    unit: mmHg
    whole: true
    min: 20
    max: 200
    usual: [45, 120]
    below: systolic
  - name: pulse
    type: number
    label: { en: Pulse, zh: 脉搏, de: "Puls", fr: "Pouls", es: "Pulso" }
    unit: bpm
    optional: true
    whole: true
    min: 20
    max: 250
    usual: [40, 160]
  - name: time
    type: time
    label: { en: Time, zh: 时间, de: "Zeit", fr: "Heure", es: "Hora" }
    in: past
    optional: true
calls:
  - tool: save_record
    args:
      log: blood-pressure
      at: "{time}"
      fields: { systolic: "{systolic}", diastolic: "{diastolic}", pulse: "{pulse}" }
log:
  called: ["blood[ -]pressure|bp", 血压]
  line:
    en: "{systolic}/{diastolic} mmHg[, pulse {pulse}]"
    zh: "{systolic}/{diastolic} mmHg[，脉搏 {pulse}]"
    de: "{systolic}/{diastolic} mmHg[, Puls {pulse}]"
    fr: "{systolic}/{diastolic} mmHg[, pouls {pulse}]"
    es: "{systolic}/{diastolic} mmHg[, pulso {pulse}]"
