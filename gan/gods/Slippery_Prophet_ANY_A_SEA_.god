--Description: The old herdsman of the sea knows all that will happen, and changes shape sooner than tell anyone.
@PICK
  -- Caught in his own shape, counting his herd.
  @DESIGN bless 1232 -- Old Man of the Sea
  @2 comname
  "Proteus the Unheld"
  "Nereus Who Never Lies"
@OR
  -- Posing as a harmless scholar.
  @DESIGN rainbow 873 3055 3058 -- Great Seer of the Deeps, Grand Hydromancer, God-King of the Deep
  @2 comname
  "Glaukos the Evasive"
  "The Reader of Tides"
@END
