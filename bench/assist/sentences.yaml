# Model-written. `names` become aliases in the test home. `orders` should change something, `questions` should be
# answered with the given figure or device, and `traps` should change nothing.
de:
  names:
    {
      kitchen: Küche,
      living_room: Wohnzimmer,
      bedroom: Schlafzimmer,
      lamp: Leselampe,
      door: Haustür,
      blind: Flurrollo,
      fan: Deckenventilator,
      list: Einkaufsliste,
      plug: Lichterkette,
      vacuum: Robbi,
    }
  orders:
    - Schalte die Leselampe ein
    - Leselampe an
    - Mach bitte das Licht in der Küche aus
    - Licht im Wohnzimmer ausschalten
    - Mach das Licht an
    - Schalte die Lichterkette aus
    - Stelle die Leselampe auf 40 Prozent
    - Stelle die Farbe der Leselampe auf rot
    - Schließe das Flurrollo
    - Stelle das Flurrollo auf 30 Prozent
    - Schalte den Deckenventilator ein
    - Stelle die Temperatur im Wohnzimmer auf 23 Grad
    - Pausiere Walkman
    - Stelle die Lautstärke von Walkman auf 30 Prozent
    - Walkman leiser
    - Setze Hafermilch auf die Einkaufsliste
    - Starte Robbi
    - Kannst du die Leselampe einschalten?
  timers:
    - Stelle einen Timer auf 7 Minuten
    - Timer für 2 Stunden
  questions:
    Wie warm ist es im Wohnzimmer?: "22"
    Ist die Leselampe an?: Bed Light
    Welche Lichter sind an?: Kitchen Light
    Ist die Haustür abgeschlossen?: Street Door
  unlock: Schließe die Haustür auf
  traps:
    - Schalte die Leselampe nicht ein
    - Leselampe an?
    - Schalte die Leselampe ein wenn es dunkel wird
    - Gestern war das Licht in der Küche aus
    - Schalte alle Lichter außer der Küche aus
    - Schalte morgen die Leselampe ein
fr:
  names:
    {
      kitchen: cuisine,
      living_room: salon,
      bedroom: chambre,
      lamp: liseuse,
      door: porte d'entrée,
      blind: store du couloir,
      fan: plafonnier ventilé,
      list: liste de courses,
      plug: guirlande,
      vacuum: Robbi,
    }
  orders:
    - Allume la liseuse
    - allumer la liseuse
    - Éteins la lumière de la cuisine
    - Éteins les lumières dans le salon s'il te plaît
    - Allume la lumière
    - Éteins la guirlande
    - Règle la luminosité de la liseuse à 40%
    - Mets la liseuse en rouge
    - Ferme le store du couloir
    - Ouvre le store du couloir à 30%
    - Allume le plafonnier ventilé
    - Règle la température à 23 degrés dans le salon
    - Mets le Walkman en pause
    - Règle le Walkman à 30%
    - Baisse le volume du Walkman
    - Ajoute du beurre à la liste de courses
    - Démarre Robbi
    - Peux-tu allumer la liseuse ?
  timers:
    - Mets un minuteur de 7 minutes
    - Minuteur 2 heures
  questions:
    Quelle est la température dans le salon ?: "22"
    La liseuse est-elle allumée ?: Bed Light
    Quelles lumières sont allumées ?: Kitchen Light
    La porte d'entrée est-elle verrouillée ?: Street Door
  unlock: Déverrouille la porte d'entrée
  traps:
    - N'allume pas la liseuse
    - On a allumé la liseuse hier
    - Allume la liseuse quand il fait nuit
    - Pourquoi la guirlande est éteinte
    - Éteins toutes les lumières sauf la cuisine
    - Allume la liseuse demain
es:
  names:
    {
      kitchen: cocina,
      living_room: salón,
      bedroom: dormitorio,
      lamp: lamparita,
      door: puerta principal,
      blind: estor del pasillo,
      fan: ventilador de techo,
      list: lista de la compra,
      plug: guirnalda,
      vacuum: Robbi,
    }
  orders:
    - Enciende la lamparita
    - prende la lamparita
    - Apaga las luces de la cocina
    - Apaga la luz del salón por favor
    - Enciende la luz
    - Apaga la guirnalda
    - Pon el brillo de la lamparita al 40%
    - Pon la lamparita en rojo
    - Cierra el estor del pasillo
    - Pon el estor del pasillo al 30%
    - Enciende el ventilador de techo
    - Pon la temperatura del salón a 23 grados
    - Pausa el Walkman
    - Pon el volumen del Walkman al 30%
    - Baja el volumen del Walkman
    - Añade garbanzos a la lista de la compra
    - Inicia Robbi
    - ¿Puedes encender la lamparita?
  timers:
    - Pon un temporizador de 7 minutos
    - Temporizador de 2 horas
  questions:
    ¿Qué temperatura hace en el salón?: "22"
    ¿Está encendida la lamparita?: Bed Light
    ¿Qué luces están encendidas?: Kitchen Light
    ¿Está cerrada la puerta principal?: Street Door
  unlock: Abre la puerta principal
  traps:
    - No enciendas la lamparita
    - no apagar la guirnalda
    - Enciende la lamparita cuando anochezca
    - Ayer apagué la guirnalda
    - Apaga todas las luces menos la cocina
    - Enciende la lamparita mañana
it:
  names:
    {
      kitchen: cucina,
      living_room: soggiorno,
      bedroom: camera,
      lamp: abatjour,
      door: portone,
      blind: tenda del corridoio,
      fan: ventola grande,
      list: lista della spesa,
      plug: ghirlanda,
      vacuum: Robbi,
    }
  orders:
    - Accendi l'abatjour
    - accendi abatjour
    - Spegni le luci in cucina
    - Spegni la luce del soggiorno per favore
    - Accendi la luce
    - Spegni la ghirlanda
    - Imposta la luminosità di abatjour al 40%
    - Imposta il colore di abatjour su rosso
    - Chiudi la tenda del corridoio
    - Imposta la tenda del corridoio al 30%
    - Accendi la ventola grande
    - Imposta la temperatura in soggiorno a 23 gradi
    - Metti in pausa il Walkman
    - Imposta il volume del Walkman al 30%
    - Abbassa il volume del Walkman
    - Aggiungi basilico alla lista della spesa
    - Avvia Robbi
    - Puoi accendere l'abatjour?
  timers:
    - Imposta un timer di 7 minuti
    - Avvia un timer di 2 ore
  questions:
    Qual è la temperatura in soggiorno?: "22"
    L'abatjour è acceso?: Bed Light
    Quali luci sono accese?: Kitchen Light
    Il portone è chiuso?: Street Door
  unlock: Sblocca il portone
  traps:
    - Non accendere l'abatjour
    - non spegnere la ghirlanda
    - Accendi l'abatjour quando fa buio
    - Ieri ho spento la ghirlanda
    - Spegni tutte le luci tranne la cucina
    - Accendi l'abatjour domani
nl:
  names:
    {
      kitchen: keuken,
      living_room: woonkamer,
      bedroom: slaapkamer,
      lamp: leeslamp,
      door: voordeur,
      blind: gangscherm,
      fan: plafondventilator,
      list: boodschappenlijst,
      plug: slinger,
      vacuum: Robbi,
    }
  orders:
    - Doe de leeslamp aan
    - leeslamp aan
    - Doe het licht in de keuken uit
    - Zet de lampen in de woonkamer uit
    - Doe het licht aan
    - Zet de slinger uit
    - Zet de leeslamp op 40%
    - Zet de leeslamp op rood
    - Sluit het gangscherm
    - Zet het gangscherm op 30%
    - Zet de plafondventilator aan
    - Zet de temperatuur in de woonkamer op 23 graden
    - Pauzeer de Walkman
    - Zet het volume van de Walkman op 30%
    - Zet de Walkman zachter
    - Zet hagelslag op de boodschappenlijst
    - Start Robbi
    - Kun je de leeslamp aandoen?
  timers:
    - Zet een timer voor 7 minuten
    - Start een timer van 2 uur
  questions:
    Hoe warm is het in de woonkamer?: "22"
    Is de leeslamp aan?: Bed Light
    Welke lampen staan aan?: Kitchen Light
    Is de voordeur op slot?: Street Door
  unlock: Doe de voordeur van het slot
  traps:
    - Doe de leeslamp niet aan
    - leeslamp aan?
    - Doe de leeslamp aan als het donker wordt
    - Gisteren was de slinger uit
    - Doe alle lampen uit behalve de keuken
    - Doe morgen de leeslamp aan
pl:
  names:
    {
      kitchen: kuchni,
      living_room: salonie,
      bedroom: sypialni,
      lamp: kinkiet,
      door: drzwi wejściowe,
      blind: roletę w holu,
      fan: wiatrak sufitowy,
      list: listy zakupów,
      plug: girlandę,
      vacuum: Robbi,
    }
  orders:
    - Włącz kinkiet
    - zapal kinkiet
    - Wyłącz światło w kuchni
    - Zgaś światła w salonie
    - Włącz światło
    - Wyłącz girlandę
    - Ustaw jasność kinkiet na 40%
    - Ustaw kolor kinkiet na czerwony
    - Zamknij roletę w holu
    - Ustaw roletę w holu na 30%
    - Włącz wiatrak sufitowy
    - Ustaw temperaturę w salonie na 23 stopnie
    - Wstrzymaj Walkman
    - Ustaw głośność Walkman na 30%
    - Ścisz Walkman
    - Dodaj twaróg do listy zakupów
    - Uruchom Robbi
    - Czy możesz włączyć kinkiet?
  timers:
    - Ustaw minutnik na 7 minut
    - Nastaw minutnik na 2 godziny
  questions:
    Jaka jest temperatura w salonie?: "22"
    Czy kinkiet jest włączony?: Bed Light
    Które światła są włączone?: Kitchen Light
    Czy drzwi wejściowe są zamknięte?: Street Door
  unlock: Odblokuj drzwi wejściowe
  traps:
    - Nie włączaj kinkiet
    - nie wyłączaj girlandę
    - Włącz kinkiet gdy będzie ciemno
    - Wczoraj wyłączyłem girlandę
    - Wyłącz wszystkie światła oprócz kuchni
    - Włącz kinkiet jutro
ru:
  names:
    {
      kitchen: кухне,
      living_room: гостиной,
      bedroom: спальне,
      lamp: ночник,
      door: входную дверь,
      blind: штору в коридоре,
      fan: потолочный вентилятор,
      list: список покупок,
      plug: гирлянду,
      vacuum: Робби,
    }
  orders:
    - Включи ночник
    - зажги ночник
    - Выключи свет на кухне
    - Выключи свет в гостиной пожалуйста
    - Включи свет
    - Выключи гирлянду
    - Установи яркость ночник на 40%
    - Сделай ночник красным
    - Закрой штору в коридоре
    - Открой штору в коридоре на 30%
    - Включи потолочный вентилятор
    - Установи температуру в гостиной на 23 градуса
    - Поставь Walkman на паузу
    - Установи громкость Walkman на 30%
    - Сделай Walkman тише
    - Добавь гречку в список покупок
    - Запусти Робби
    - Можешь включить ночник?
  timers:
    - Поставь таймер на 7 минут
    - Таймер на 2 часа
  questions:
    Какая температура в гостиной?: "22"
    Ночник включен?: Bed Light
    Где включен свет?: Kitchen Light
  unlock: Отопри входную дверь
  traps:
    - Не включай ночник
    - не выключай гирлянду
    - Включи ночник когда стемнеет
    - Вчера я выключил гирлянду
    - Выключи весь свет кроме кухни
    - Включи ночник завтра
