--Description: A statue was cast from the arms of a beaten army. It remembers being weapons.
@PICK
  -- Soldiers touch its foot before they march, and it has worn bright.
  @DESIGN bless 2463 2465 -- Statue of War
  @2 comname
  "The Ten Thousand Spears"
  "The Unsheathed"
@OR
  -- It was given a pair of scales to hold, and has ruled by them since.
  @DESIGN scales 472 -- Statue of Order
  @2 comname
  "The Bronze Magistrate"
  "The Even Hand"
@OR
  -- The model has come to see the likeness, and stayed for the war.
  @DESIGN fighter 600 1340 3081 1379 -- Titan of War and Wisdom, Tiwaz of War, Duiu of War, Keeper of the Bridge
  @2 comname
  "The Breaker of Lines"
  "The First Over the Wall"
@END
