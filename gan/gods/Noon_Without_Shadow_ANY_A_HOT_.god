--Description: The desert sun has come down to rule in person, and nothing can be hidden from him.
@PICK
  -- The sun that ripens.
  @DESIGN bless 957 386 1384 2686 -- Lord of The Desert Sun, Neter of the Sun, Solar Disc, Apu Inti
  @2 comname
  "Akhet of the Two Horizons"
  "The Lion of Midday"
@OR
  -- The sun that kills.
  @DESIGN fighter 1097 388 -- Lord of The Summer Plague, Neter of Chaos
  @2 comname
  "Erra the Scorcher"
  "Lord of the Dog Days"
@OR
  -- The sun that lies under a stone, and waits for a foot.
  @DESIGN fighter 655 2792 -- Scorpion King, Solar Serpent
  @2 comname
  "The Sting of Noon"
  "Old Sandglass"
@END
