--Description: A sea god who regards the dry land as a loan, long overdue. He is coming to collect it.
@PICK
  -- He comes with the storm surge.
  @DESIGN fighter 1233 2848 2847 961 -- Lord of the Waves, Father of the Sea, Protogenos of the Sea, Titan of the Sea
  @2 comname
  "Aegir Wallbreaker"
  "The Blue-Maned Earthshaker"
@OR
  -- He comes up the beach at night, and treads the town flat.
  @DESIGN fighter 109 -- Dagon
  @2 comname
  "Father Dagon"
  "Oannes the Returning"
@END
