# Model-translated from English. No native speaker has checked it.
format:
  date: d. MMM yyyy
  dateTime: d. MMM yyyy, HH:mm
role:
  admin: Admin
  member: Mitglied
  child: Kind
  guest: Gast
who:
  admin: Admins
  member: Mitglieder
  child: Kinder
  guest: Gäste
  everyone: Alle
rule:
  allow: "{{- who}}: {{- deed}} ist erlaubt{{- when}}."
  ask: "{{- who}}: {{- deed}} braucht die Genehmigung eines Admins{{- when}}."
  deny: "{{- who}}: {{- deed}} ist verboten{{- when}}."
  nobody: Niemand darf {{- deed}}{{- when}}.
action:
  use: "{{- what}} nutzen"
  seeOrUse: "{{- what}} sehen oder nutzen"
  read: "{{- what}} sehen"
  change: "{{- what}} steuern"
  "on": "{{- what}} einschalten"
  "off": "{{- what}} ausschalten"
  open: "{{- what}} öffnen"
  close: "{{- what}} schließen"
  lock: "{{- what}} abschließen"
  unlock: "{{- what}} aufschließen"
  arm: "{{- what}} scharf schalten"
  disarm: "{{- what}} unscharf schalten"
  adjust: "{{- what}} einstellen"
  run: "{{- what}} ausführen"
target:
  entity: "**{{name}}**"
  tool: die Werkzeuge von **{{name}}**
  area: "{{- what}} im Bereich **{{name}}**"
  floor: "{{- what}} auf der Etage **{{name}}**"
  label: "{{- what}} mit dem Label **{{name}}**"
class:
  all: alles
  other: Geräte der Art „{{name}}“
  light: die Lampen
  switch: die Schalter
  fan: die Ventilatoren
  lock: die Schlösser
  cover: die Rollos und andere Abdeckungen
  garage: die Garagentore
  gate: die Tore
  climate: die Thermostate
  media_player: die Mediaplayer
  alarm_control_panel: die Alarmanlagen
  camera: die Kameras
  location: die Standorte von Personen
  sensor: die Sensoren
  scene: die Szenen
  script: die Skripte
  automation: die Automationen
day:
  mon: montags
  tue: dienstags
  wed: mittwochs
  thu: donnerstags
  fri: freitags
  sat: samstags
  sun: sonntags
when:
  days: ", {{- days}}"
  dayRange: "{{- first}} bis {{- last}}"
  hours: ", von {{from}} bis {{to}}"
  overnight: ", von {{from}} bis {{to}} am Folgetag"
  until: ", bis {{- end}}"
basis:
  rule: "Regel {{id}}: {{- rule}}"
  expired: Der Zugang dieser Person ist abgelaufen.
  unexposed: Es ist in Home Assistant nicht für Assist freigegeben, daher kann es niemand ansprechen.
  guest: Gäste haben nur, was ihnen erlaubt wurde.
  private: Standorte und Kameras sind Admins vorbehalten, sofern keine Regel sie nennt.
  member: Es ist eine Gruppe und würde ein Mitglied verraten, das diese Person nicht sehen darf.
  risky: Es könnte jemanden hereinlassen. Daher bestätigt ein Admin, sofern keine Regel es namentlich erlaubt.
  setup: Ändert ein Kind eine Automation, ein Limit, eine Geräteeinstellung oder den Warmwasserbereiter, geht das an die Admins.
  ordinary: Keine Regel schränkt es ein.
  tool_closed: Werkzeuge von Dritten sind Admins vorbehalten, bis sie freigegeben werden.
  tool_open: Das Werkzeug ist für diese Rolle freigegeben.
refused:
  expired: Dein Zugang ist abgelaufen. Ein Admin kann dich wieder einladen.
  guest: Das ist für dich gerade nicht freigegeben. /me zeigt, was du wann nutzen kannst.
  denied: Tut mir leid, die Hausregeln erlauben dir das mit {{- names}} gerade nicht. Ein Admin kann das ändern.
  deniedAdmin: Eine Hausregel verhindert das für {{- names}}. Du kannst sie mit /rules ändern.
  indirect: Tut mir leid, mit {{- names}} würde sich auch etwas ändern, das du nicht ändern darfst. Ein Admin kann das erlauben.
  protected_one: "{{- names}} ist geschützt, also habe ich nichts daran geändert. Nenn das Gerät einzeln, wenn du es wirklich meinst."
  protected_other: "{{- names}} sind geschützt, also habe ich nichts daran geändert. Nenn ein Gerät einzeln, wenn du es wirklich meinst."
  grown: Was {{- names}} tut, hat sich seit dem Auftrag geändert, also habe ich es nicht ausgeführt. Frag bitte noch einmal.
  offline: Ich erreiche Home Assistant gerade nicht, daher wurde nichts geändert.
  lapsed: "Die Zeit ist um, aber {{- names}} habe ich nicht angerührt: Das könnte jemanden hereinlassen und braucht jetzt die Genehmigung eines Admins."
spared:
  protected: "Ausgelassen (geschützt): {{- names}}."
  denied: "Ausgelassen (darfst du nicht ändern): {{- names}}."
reach:
  certain: "Das bewirkt außerdem:"
  possible: "Das bewirkt vielleicht außerdem:"
  hiddenRisk: Es kann auch etwas aufschließen, öffnen oder unscharf schalten, das ich hier nicht nennen kann.
  hidden: Es ändert auch etwas anderes, das die Genehmigung eines Admins braucht.
  supposed: Über {{- names}} kommt man vielleicht ins Haus. Falls nicht, kann ein Admin das mit /entrances festlegen.
  opaque: Ich sehe nicht alles, was das bewirkt.
