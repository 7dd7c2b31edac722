# Model-translated from English. No native speaker has checked it.
none: Ich sehe keine Kamera, die du nutzen kannst. Ein Admin kann in Home Assistant eine freigeben.
