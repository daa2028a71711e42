--Description: The ruler of the dead has counted his subjects, and finds that he already has the majority.
@PICK
  -- He is only bringing the census up to date.
  @DESIGN bless 2431 2445 2444 2755 3088 1371 -- Titan of the Underworld, Neter of the Underworld, Teotl of the Underworld, Hun Came, Dharmapala of the Underworld, Titan of Death and Rebirth
  @3 comname
  "The Host of Many"
  "The Weigher of Hearts"
  "He Who Keeps the Door"
@OR
  -- He has sent his heir to hurry things along.
  @DESIGN fighter 383 2756 -- Prince of Death, Bolon-ti-ku
  @2 comname
  "The Pale Inheritor"
  "Prince Evenfall"
@OR
  -- His image has been set up in the market, to save people the walk.
  @DESIGN bless 2850 -- Statue of the Underworld
  @2 comname
  "The Patient Landlord"
  "The Last Magistrate"
@END
