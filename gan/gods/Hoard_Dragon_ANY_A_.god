--Description: A dragon has reasoned that a god is given gold without the trouble of taking it.
@PICK
  -- The red burns what it cannot carry.
  @DESIGN fighter 216 2608 -- Dragon, Azi
  @2 comname
  "Pyrrhax the Assessor"
  "Old Cinderpurse"
@OR
  -- The blue counts every coin.
  @DESIGN fighter 265 -- Dragon
  @2 comname
  "Hrimfax the Exact"
  "The Glacier's Treasurer"
@OR
  -- The green fattens its subjects like cattle.
  @DESIGN fighter 266 -- Dragon
  @2 comname
  "Verdigris the Patient"
  "The Shepherd of Kings"
@OR
  -- This one holds an office, and takes it in pearls.
  @DESIGN fighter 2316 2318 3929 -- Dragon King, Celestial Dragon, Azure Dragon of the East
  @2 comname
  "Ao Guang the Well-Rewarded"
  "The Minister of Rain"
@END
